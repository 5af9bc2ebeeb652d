/** Looking a case up, and how far a cube has got. */
import { and, count, label, or, quote, type Sentences, say } from "../../../core/sentences.js";
import type { Case, HomeSet } from "../../../cube/cases/case.js";
import type { Effect } from "../../../cube/cases/purpose.js";
import type { Headway } from "../../../cube/cases/shown.js";
import { cubeName } from "../../../cube/model/terms.js";
import type { CaseProblem } from "../../../cube/problems.js";
import { SLOTS } from "./first-step.js";
import { patterns } from "./patterns.js";

export const MOST_CANDIDATES = 8;

function finished(headway: Headway): string {
  if (!("size" in headway)) return `centres and edges ${headway.reached === "reduced" ? "done" : "not done yet"}`;
  const { reached, size, colour, pairs, isLinedUp } = headway;
  const base = size === 2 ? `${colour} layer` : "first two layers";
  const withPairs = pairs > 0 ? ` and ${count(pairs, "pair")}` : "";
  return {
    nothing: size === 2 ? "no layer done yet" : "no cross done yet",
    cross: `${colour} cross${withPairs} done`,
    layer: `${colour} layer${withPairs} done`,
    f2l: `${base} done`,
    oll: `${base} and top face done`,
    pll: isLinedUp ? "one turn left" : "two turns left",
    solved: "one turn left",
  }[reached];
}

const doneAndLeft = (headway: Headway, left?: string): string => `${finished(headway)}${left ? `, ${left} left` : ""}.`;

const standing = (headway: Headway, left?: string): string =>
  doneAndLeft(headway, left).replace(/^./, (first) => first.toUpperCase());

/** Each follows "these moves". */
const effects: Sentences<Effect, "kind"> = {
  f2l: ({ slots }) =>
    `put in the ${and(slots.map((slot) => SLOTS[slot]))} ${slots.length > 1 ? "pairs" : "pair"}, and keep the cross and the other pairs (F2L)`,
  "winter-variation": () =>
    "put in the front right pair, the last of F2L, and turn the top corners face up with it (Winter Variation)",
  cmll: ({ corners }) => `solve the top corners and keep both Roux blocks (CMLL). The corners are those of ${corners}`,
  lse: () => "keep both Roux blocks and the corners, and work on the last six edges (LSE)",
  "block-pair": ({ slot }) => `put in the ${SLOTS[slot]} pair, and keep the rest of both Roux blocks`,
  eg: ({ bottom, shape }) =>
    `swap two ${bottom} corners of the bottom face, and solve a top with the ${shape} shape (EG-${bottom === "adjacent" ? 1 : 2})`,
  pbl: ({ bottom, top }) =>
    `swap two ${bottom} corners at the bottom${top ? `, and two ${top} ones on top` : ""} (PBL)`,
  "last-corner": () => "put in one corner of the first layer, and keep the other three",
  "few-pieces": ({ corners, edges, centres }) => {
    const moved = Object.entries({ corner: corners, "edge piece": edges, "centre piece": centres });
    return `solve a cube with only ${and(moved.flatMap(([piece, number]) => (number > 0 ? count(number, piece) : [])))} wrong`;
  },
  "edge-pairing": () => "keep the centres, and change how the edges are paired",
  "two-centres": () => "trade centre pieces between two faces, and keep the other four centres",
};

function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_CANDIDATES;
  return or([...names.slice(0, MOST_CANDIDATES).map(quote), ...(rest > 0 ? [count(rest, "other")] : [])]);
}

export const caseProblems: Sentences<CaseProblem, "code"> = {
  "unknown-case": ({ found, candidates }) =>
    `I know no case called ${quote(found)}.${candidates.length > 0 ? ` Did you mean ${someOf(candidates)}?` : ""} Names look like \`OLL 1\` to \`OLL 57\`, \`T perm\`, \`sune\`, \`CLL Pi 3\` and \`OLL parity\`.`,
  "ambiguous-case": ({ found, candidates }) => `${quote(found)} could be ${someOf(candidates)}. Which do you mean?`,
  "no-case": (problem) => {
    if (problem.of === "cube") {
      if (problem.isSolved) return "This cube is solved, so it shows no case.";
      return `This cube shows no last-layer case. ${standing(problem.headway)} \`/cube solve\` can take it from here.`;
    }
    const { size, breaks, onPocket, purposes = [] } = problem;
    if (!breaks) return "These moves at most turn a layer of the cube, so they solve no case.";
    const pocket = onPocket ? ` On a 2x2x2 they solve ${onPocket}: for that, set \`size\` to 2.` : "";
    const does = purposes.map((each) => `On a ${cubeName(each.size)}, these moves ${say(effects, each.kind, each)}.`);
    if (does.length > 0) return `${does.join(" ")} I can look up only OLL, PLL, CLL and parity cases.${pocket}`;
    return `These moves break the ${size === 2 ? "first layer" : size === 3 ? "first two layers" : "lower layers"} of a ${cubeName(size)}, so they solve no last-layer case.${pocket || " Check them for a typo."}`;
  },
};

const SETS: Record<HomeSet, string> = {
  oll: "Turns the last layer's pieces face up (OLL)",
  pll: "Moves the last layer's pieces into place (PLL)",
  cll: "Solves the last layer in one algorithm (CLL)",
  "oll-edges": "Turns the last layer's edges face up (two-look OLL)",
  "pll-corners": "Moves the last layer's corners into place (two-look PLL)",
  parity: "Mends what no 3x3x3 can show",
};

export const cases = {
  ...patterns,
  standing,
  standingAtEnd: (headway: Headway, left?: string) => `At the end: ${doneAndLeft(headway, left)}`,
  command: label("case", "Look up a last-layer case by name, by algorithm or from a cube"),
  options: {
    name: label("name", "Such as T perm, sune, OLL 21, CLL Pi 3 or OLL parity"),
    algorithm: label("algorithm", "An algorithm, to find the case that it solves"),
  },
  purpose: ({ set }: Case, size: number) => `${cubeName(size)} · ${SETS[set]}`,
  yours: "Your algorithm:",
  numbered: (number: number) => `Algorithm ${number}:`,
  fromPicture: "Each starts from the top view, with `F` facing you.",
  fromCube: (opening: string) =>
    `Each starts from the cube as it lies. The top view shows it${opening ? ` after \`${opening}\`` : ""}, with \`F\` facing you.`,
  alt: (name: string) => `${name} from above, with the side stickers of the top layer round it`,
  shows: (name: string) => `The cube now shows ${name}.`,
  solves: (name: string) => `As an algorithm, these moves solve ${name}.`,
};
