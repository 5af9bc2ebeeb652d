/**
 * A typed program that uses what the manual of 0.1.0 shows, which names no type. library.test.ts compiles it, without
 * Node's types or the DOM's.
 */
import {
  checkSolution,
  drawCompass,
  drawCube,
  findCase,
  scanCompass,
  scanCube,
  scrambleCube,
  solveCompass,
  solveCube,
  TurnwiseError,
  turnCube,
} from "turnwise";

type Fields<Value> = (Value | undefined)[];

export async function useCubes(size: number, moves: string, state: string, bytes: Uint8Array): Promise<unknown[]> {
  const cube = { state, size, order: "URFDLB", animate: true, lang: "zh" };
  const turned = await turnCube({ ...cube, moves, palette: "japanese" });
  const solved = await solveCube({
    ...cube,
    scramble: moves,
    goal: "pair",
    method: "cfop",
    colour: "red",
    metric: "qtm",
  });
  const scanned = await scanCube({
    photos: ["1.jpg", bytes, { url: "", size }],
    size,
    goal: "cross",
    method: "beginner",
  });
  const found = await findCase({ ...cube, name: "T perm", algorithm: moves, scramble: moves });
  const scrambled = await scrambleCube({ size, count: 5, kind: "fmc" });
  const checked = await checkSolution({ scramble: moves, solution: moves, time: 12.34, size });
  const drawn = await drawCube({ ...cube, moves, algorithm: moves, view: "top", mask: "oll", colour: "white" });
  await checkSolution({ scramble: moves, solution: moves, time: "1:02.5" });

  // @ts-expect-error The types would be no pin if they took anything.
  await turnCube({ move: "R" });
  // @ts-expect-error
  await solveCube({ goal: "everything" });
  // @ts-expect-error
  await drawCube({ view: "side" });

  const [{ words, ...stage }] = solved.stages;
  const [part] = checked.stages;
  const [cancelled] = checked.cancellations;
  const { slip, shortestCross } = checked;
  const texts: string[][] = [
    [turned.moves, turned.state, solved.goal, solved.method, solved.metric, solved.solution, stage.name, stage.moves],
    [scanned.state, found.name, found.set, found.recognition, found.state, drawn.type, drawn.alt],
    [scrambled.kind, scrambled.hold.top, scrambled.hold.front, checked.state, part.name, part.moves, cancelled.moves],
    ...[turned, solved, scanned, found, scrambled, checked, drawn].map(({ notes }) => notes),
    ...[
      solved.alternatives,
      scanned.missing,
      scanned.candidates,
      found.algorithms,
      found.triggers,
      scrambled.scrambles,
    ],
  ];
  const numbers: number[][] = [
    [turned, solved, scanned, found, scrambled, checked].map((result) => result.size),
    [
      solved.length,
      checked.htm,
      checked.qtm,
      checked.stm,
      checked.etm,
      part.turns,
      cancelled.position,
      cancelled.saved,
    ],
    scanned.uncertain,
  ];
  const flags: boolean[] = [turned.solved, solved.optimal, solved.backwards, checked.solved];
  const image: Uint8Array = drawn.image;
  const anyTexts: Fields<string>[] = [
    [turned.case, turned.type, turned.alt, solved.case, solved.colour, solved.hold?.rotation, solved.hold?.solution],
    [solved.pair?.slot, solved.pair?.colours[0], stage.case, words?.title, words?.goal, words?.look, words?.hold],
    [scanned.solution, slip?.kind, slip?.move, slip?.replacement, checked.slipLine, checked.progress, checked.case],
    [checked.method, checked.colour, checked.skips?.[0], shortestCross?.moves, part.case],
  ];
  const anyNumbers: Fields<number> = [
    solved.lengths?.white,
    slip?.position,
    shortestCross?.length,
    part.pairs,
    checked.time,
    checked.tps,
  ];
  const anyFlags: Fields<boolean> = [part.twoLook, part.unfinished];
  const anyImages: Fields<Uint8Array> = [turned.image, solved.image, found.image, checked.image];
  return [texts, numbers, flags, image, anyTexts, anyNumbers, anyFlags, anyImages];
}

export async function useCompasses(ring: string, groups: string, bytes: Uint8Array): Promise<unknown[]> {
  const compass = { inner: ring, middle: ring, outer: ring, groups, puzzle: "" };
  const answer = await solveCompass(compass);
  const drawn = await drawCompass(compass);
  const scanned = await scanCompass({ screenshot: ["1.png", bytes, { url: "" }], groups });
  await scanCompass({ screenshot: "1.png" });

  const texts: string[] = [
    answer.puzzle,
    ...answer.groups,
    ...answer.notes,
    ...scanned.uncertain,
    drawn.type,
    drawn.alt,
  ];
  const presses: [boolean, number[] | null, number | null] = [answer.solvable, answer.presses, answer.total];
  const anyTexts: Fields<string> = [answer.corrections?.[0], scanned.selectedGroup, scanned.puzzle];
  return [texts, presses, anyTexts, answer.obstacle, scanned.rings, scanned.litGroups, drawn.image];
}

// biome-ignore format: a row for each row of the manual's table
export const CODES: TurnwiseError["code"][] = [
  "bad-moves", "no-such-layer", "bad-link",
  "too-many-moves", "too-deep",
  "bad-sticker", "mixed-letters", "sticker-count", "bad-face", "repeated-face", "bad-order",
  "bad-time", "no-solve",
  "size-mismatch",
  "impossible-cube",
  "unsupported-goal", "unsupported-method", "unsupported-kind", "unsupported-mask",
  "unknown-case", "ambiguous-case", "no-case",
  "bad-ring", "bad-groups", "bad-puzzle", "different-compasses",
  "bad-option", "missing-option", "conflicting-options",
  "bad-usage", "no-input", "input-too-long", "bad-file",
  "no-compass", "bad-image", "image-too-large", "download-failed",
  "too-many-pictures",
  "no-cube",
  "busy", "timeout", "worker-failed",
  "no-picture", "unknown-control", "slow-down", "restarting",
];

export function factsOf(error: unknown): unknown {
  if (!(error instanceof TurnwiseError)) throw error;
  const { problem } = error;
  switch (problem.code) {
    case "impossible-cube":
      return [
        problem.diagnosis.faults[0].kind,
        problem.diagnosis.repairs,
        problem.diagnosis.suspects,
        problem.rearranged,
      ];
    case "unknown-case":
    case "ambiguous-case":
      return problem.candidates;
    case "bad-image":
      return problem.format;
    case "image-too-large":
      return problem.because;
    default:
      return problem.failures;
  }
}
