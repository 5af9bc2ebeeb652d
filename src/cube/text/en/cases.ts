/** Looking a case up, and how far a cube has got. */
import { count, label, or, quote, type Sentences } from "../../../core/sentences.js";
import type { Case, HomeSet } from "../../cases/case.js";
import type { Headway } from "../../cases/shown.js";
import { cubeName } from "../../model/terms.js";
import type { CaseProblem } from "../../problems.js";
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

const standing = (headway: Headway, left?: string): string =>
  `${finished(headway).replace(/^./, (first) => first.toUpperCase())}${left ? `, ${left} left` : ""}.`;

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
    const { size, breaks, onPocket } = problem;
    if (!breaks) return "These moves at most turn a layer of the cube, so they solve no case.";
    return `These moves break the ${size === 2 ? "first layer" : size === 3 ? "first two layers" : "lower layers"} of a ${cubeName(size)}, so they solve no last-layer case. Check them for a typo.${onPocket ? ` On a 2x2x2 they solve ${onPocket}: for that, set \`size\` to 2.` : ""}`;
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
  command: label("case", "Look up a last-layer case by name, by algorithm or from a cube"),
  options: {
    name: label("name", "Such as T perm, sune, OLL 21, CLL Pi 3 or OLL parity"),
    algorithm: label("algorithm", "An algorithm, to find the case that it solves"),
  },
  purpose: ({ set }: Case, size: number) => `${cubeName(size)} · ${SETS[set]}`,
  yours: "Your algorithm:",
  numbered: (number: number) => `Algorithm ${number}:`,
  fromPicture: "Each starts from the picture, with `F` facing you.",
  fromCube: (opening: string) =>
    `Each starts from the cube as it lies. The picture shows it${opening ? ` after \`${opening}\`` : ""}, with \`F\` facing you.`,
  alt: (name: string) => `${name} from above, with the side stickers of the top layer round it`,
  shows: (name: string) => `The cube now shows ${name}.`,
  solves: (name: string) => `As an algorithm, these moves solve ${name}.`,
};
