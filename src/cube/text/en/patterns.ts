/** The cases' names, and how to recognise them. */
import { and } from "../../../core/sentences.js";
import { type OllShape, shapeOf } from "../../algorithms/sheets.js";
import type { Case } from "../../cases/case.js";
import { byFace, byKind, type Clue, patternOf, type Row, type Side, type Spot } from "../../cases/pattern.js";
import type { Face } from "../../model/terms.js";
import { faces } from "./names.js";

const NICKNAMES: Partial<Record<string, string>> = {
  "OLL 21": "H",
  "OLL 22": "Pi",
  "OLL 23": "Headlights",
  "OLL 24": "Chameleon",
  "OLL 25": "Bowtie",
  "OLL 26": "Antisune",
  "OLL 27": "Sune",
};

const SHAPES: Record<OllShape, string> = {
  dot: "A dot case.",
  square: "A square.",
  lightning: "A lightning bolt.",
  fish: "A fish.",
  knight: "A knight's move.",
  cross: "A cross.",
  corners: "All the corners are done.",
  awkward: "An awkward shape.",
  P: "A P shape.",
  T: "A T shape.",
  C: "A C shape.",
  W: "A W shape.",
  L: "A small L.",
  line: "A line.",
};

const PARITIES: Partial<Record<string, string>> = {
  "OLL parity":
    "One or three pairs of edges are flipped, which a 3x3x3 never shows. Turn the top until a flipped pair is at the front.",
  "PLL parity":
    "Only two corners or two pairs of edges are swapped, or the top is no PLL of the 3x3x3. The algorithm swaps the front and back pairs of edges.",
};

const placeOf = (piece: string): string => [...piece].map((face) => faces[face as Face]).join("-");
const at = (face: Face): string => `${face === "F" || face === "B" ? "at" : "on"} the ${faces[face]}`;

function piecesIn(places: readonly string[], kind: "edge" | "corner"): string {
  return places.length === 4
    ? `all four ${kind}s`
    : `the ${and(places.map(placeOf))} ${kind}${places.length > 1 ? "s" : ""}`;
}

const LINED_UP = "Lined up for the algorithm,";

function orientation(edgesUp: readonly Side[] = [], corners: readonly Spot[] = []): string {
  const groups = byFace(corners);
  const up = [
    ...(edgesUp.length > 0 ? [piecesIn(edgesUp, "edge")] : []),
    ...groups.filter(({ face }) => face === "U").map(({ pieces }) => piecesIn(pieces, "corner")),
  ];
  const sideways = groups
    .filter(({ face }) => face !== "U")
    .map(
      ({ face, pieces }) =>
        `the ${faces[face]} on ${pieces.length > 1 ? `both ${faces[face]} corners` : piecesIn(pieces, "corner")}`,
    );
  const ways = [
    ...(up.length > 0 ? [`up on ${up.join(" and on ")}`] : []),
    ...(sideways.length > 0 ? [and(sideways)] : []),
  ];
  if (ways.length === 0) return "No edge has the top colour facing up.";
  return `${LINED_UP} the top colour faces ${ways.join(". It faces ")}.`;
}

function rowsAlike(rows: readonly Row[]): string {
  const [{ kind }] = rows;
  const places = rows.map((row) =>
    row.kind === "block" ? `${at(row.side)} (${faces[row.towards]} end)` : at(row.side),
  );
  const where = rows.length === 4 && kind !== "block" ? "on every side" : and(places);
  const what = {
    bar: "a bar of three",
    block: "a block of two",
    headlights: "headlights (two corners that match)",
    "opposite-headlights": "headlights round an edge of the opposite colour",
  };
  return `${what[kind]} ${where}`;
}

function permutation(rows: readonly Row[], onlyCorners: boolean): string {
  if (rows.length === 0) return `No side has two ${onlyCorners ? "corners" : "stickers"} that match.`;
  return `${LINED_UP} the sides show only ${byKind(rows).map(rowsAlike).join("; and ")}.`;
}

function clue({ spots: [first, second], colours }: Clue): string {
  const sticker = ({ piece, face }: Spot): string =>
    piece === face ? `the side of the ${faces[face]} edge` : `the ${faces[face]} of the ${placeOf(piece)} corner`;
  const both =
    first.face === second.face && second.piece !== second.face
      ? `the ${placeOf(first.piece)} and ${placeOf(second.piece)} corners' ${faces[first.face]} stickers`
      : `${sticker(first)} and ${sticker(second)}`;
  return `${both} ${colours === "same" ? "match" : "are opposite colours"}`;
}

export const patterns = {
  /** With any nickname. */
  name: ({ name }: Pick<Case, "name">): string => (NICKNAMES[name] ? `${name} (${NICKNAMES[name]})` : name),

  /** What to look for, and how the top should lie for the first algorithm. */
  recognition(known: Case): string {
    if (known.set === "parity") return PARITIES[known.name] as string;
    const { edgesUp, corners, rows, clues } = patternOf(known);
    const shape = shapeOf(known.name);
    return [
      ...(shape ? [SHAPES[shape]] : []),
      ...(known.set === "oll-edges" ? ["Look only at the edges."] : []),
      ...(known.set === "pll-corners" ? ["Look only at the corners."] : []),
      rows ? permutation(rows, known.set === "pll-corners") : orientation(edgesUp, corners),
      ...(clues.length > 0 ? [`When it is lined up, ${clues.map(clue).join(", and ")}.`] : []),
    ].join(" ");
  },
};
