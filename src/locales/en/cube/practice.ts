/** Scrambles for practice, their hints and their answers. */

import { count } from "../../../core/sentences.js";
import type { Grip } from "../../../cube/model/cube.js";
import type { Tracing } from "../../../cube/solvers/blindfold.js";
import type { EdgeOrientation } from "../../../cube/solvers/edge-orientation.js";

export const practice = {
  buttons: { reveal: "Reveal", another: "Another", practise: "Practise" },
  heading: (name: string) => `Practise: ${name}`,
  hold: ({ top, front }: Grip) =>
    `Start solved: ${top} top, ${front} front. Keep that grip, and white stays at the bottom.`,
  pairs: "The pairs, as CFOP does them",
  lookFor: "What to look for",
  linedUp: (turn: string) =>
    turn
      ? `The picture shows your cube lined up, after \`${turn}\`.`
      : "Your cube is already lined up, as in the picture.",
  alt: "The last layer from above, with its front at the bottom",
  fromHere: "For the cube as the scramble left it, white at the bottom and green in front:",
  comesNext: (name: string) => `After the first of these comes ${name}:`,
  memo: {
    heading: "How the memo starts",
    orient: (size: number, rotation: string) => {
      const grip = `white top, green front${size === 2 ? ", going by the bottom back left corner" : ""}`;
      return rotation ? `After the scramble, \`${rotation}\` gives ${grip}.` : `The scramble ends ${grip}.`;
    },
    targets: ({ kind, buffer, targets }: Tracing, breaks: boolean) =>
      `${kind === "corners" ? "Corners" : "Edges"}, from ${buffer}: ${[
        ...targets.map(({ name, letter }) => `${name} (${letter})`),
        ...(breaks ? ["a cycle break"] : []),
      ].join(", then ")}.`,
    parity: (hasParity: boolean): string => (hasParity ? "There is parity." : "There is no parity."),
    letters: "The letters are Speffz.",
  },
  edges: {
    heading: "Shortest edge orientation on each axis",
    axis: ({ axis, badEdges, moves }: EdgeOrientation) =>
      badEdges === 0 ? `${axis}: already oriented` : `${axis}: ${badEdges} bad edges, ${count(moves.length, "move")}`,
  },
};
