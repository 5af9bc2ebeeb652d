/** Each method as a list of phases, and where on a cube it begins. */

import { maxBy } from "../../core/collections.js";
import { areHome, BOTTOM_CORNERS, colourOf, heldPieces } from "../cases/layers.js";
import { progressOf } from "../cases/progress.js";
import { applyMoves, type Cube, type Scheme, solvedCube } from "../model/cube.js";
import type { Move } from "../model/move.js";
import { schemeOf } from "../model/pieces.js";
import { ROTATIONS } from "../model/regrips.js";
import { COLOURS, type Colour } from "../model/terms.js";
import { bottomCorner, crossEdge, middleEdge, topCorners, topCross, topEdges, topFace } from "./beginner.js";
import { type Lesson, type LessonStage, type Phase, regripsIn, stagesOf, step, type TaughtMethod } from "./lesson.js";
import { cross, firstStepLength, layer, look, pair } from "./speedcubing.js";

export interface Course {
  readonly method: TaughtMethod;
  readonly size: number;
  readonly phases: readonly Phase[];
}

export const COURSES: readonly Course[] = [
  { method: "beginner", size: 2, phases: [bottomCorner, topFace, topCorners] },
  {
    method: "beginner",
    size: 3,
    phases: [crossEdge, bottomCorner, middleEdge, topCross, topFace, topCorners, topEdges],
  },
  {
    method: "two-look",
    size: 3,
    phases: [cross, pair, look("top-cross"), look("oll"), look("top-corners"), look("pll")],
  },
  { method: "cfop", size: 3, phases: [cross, pair, look("oll"), look("pll")] },
  { method: "cll", size: 2, phases: [layer, look("cll")] },
];

interface Taught {
  /** From the cube as it lies to the lesson's start. */
  readonly rotation: readonly Move[];
  /** The colour at the bottom. */
  readonly colour: Colour;
  readonly lesson: Lesson;
}

/** Takes a real cube, in any grip and scheme. Progress in another colour is kept, even where `wanted` is given. */
export function teach(cube: Cube, { method, phases }: Course, wanted?: Colour): Taught {
  const colour = wanted ?? (method === "beginner" ? "white" : undefined);
  const progress = progressOf(cube, colour);
  const rotation = progress.reached === "nothing" ? freshStart(cube, method, colour) : progress.rotation;
  const lineUp = step("match", progress.reached === "nothing" ? [] : progress.lineUp);
  const held = applyMoves(cube, rotation);
  const linedUp = applyMoves(held, lineUp.at(0)?.triggers[0] ?? []);
  const stages: LessonStage[] = [
    ...(lineUp.length > 0 ? [{ name: "cross", steps: lineUp } as const] : []),
    ...stagesOf(phases, { cube: linedUp, solved: solvedCube(cube.size, schemeOf(linedUp) as Scheme) }),
  ];

  // A rotation that opens the first stage joins the lesson's own, so that the user turns the cube only once.
  const [first] = stages;
  const regrip = regripsIn(first?.steps.slice(0, 1) ?? []);
  const start = applyMoves(held, regrip);
  if (regrip.length > 0) stages[0] = { ...first, steps: first.steps.slice(1) };
  const lesson = { method, start, stages };
  return { rotation: simplest([...rotation, ...regrip]), colour: colourOf("D", held), lesson };
}

/** A beginner keeps any corners of a 2x2x2 that go together already. The others take the shortest first step. */
function freshStart(cube: Cube, method: TaughtMethod, colour: Colour | undefined): readonly Move[] {
  const starts = ROTATIONS.slice(0, cube.size === 2 ? undefined : COLOURS.length)
    .map((rotation) => ({ rotation, held: applyMoves(cube, rotation) }))
    .filter(({ held }) => !colour || colourOf("D", held) === colour);
  const merit = ({ held }: { held: Cube }): number =>
    method === "beginner"
      ? BOTTOM_CORNERS.filter((corner) => areHome(heldPieces(held), [corner])).length
      : -firstStepLength(held);
  return maxBy(starts, merit).rotation;
}

function simplest(rotation: readonly Move[]): readonly Move[] {
  const gripAfter = (moves: readonly Move[]): string => applyMoves(solvedCube(2), moves).stickers.join();
  return ROTATIONS.find((other) => gripAfter(other) === gripAfter(rotation)) as readonly Move[];
}
