import type { Sheet } from "./algorithm.js";

export const OLL: Sheet = {
  "OLL 1": ["(R U2 R2) (F R F') U2 (R' F R F')", "(R U' R2) D' (Rw U' Rw') D (R2 U R')"],
  "OLL 2": ["F (R U R' U') F' Fw (R U R' U') Fw'", "(Rw U Rw') U2 (R U2 R') U2 (Rw U' Rw')"],
  "OLL 3": ["Fw (R U R' U') Fw' U' F (R U R' U') F'", "(Rw' R2 U R' U) (Rw U2 Rw') U M'"],
  "OLL 4": ["Fw (R U R' U') Fw' U F (R U R' U') F'", "M U' (Rw U2 Rw') (U' R U' R') M'"],
  "OLL 5": ["(Rw' U2 R) (U R' U Rw)", "(Lw' U2 L) (U L' U Lw)"],
  "OLL 6": ["(Rw U2 R') (U' R U' Rw')", "(Lw U2 L') (U' L U' Lw')"],
  "OLL 7": ["(Rw U R' U) (R U2 Rw')", "(Lw U L' U) (L U2 Lw')"],
  "OLL 8": ["(Rw' U' R U') (R' U2 Rw)", "(Lw' U' L U') (L' U2 Lw)"],
  "OLL 9": ["(R U R' U') (R' F) (R2 U R' U') F'", "(R' U' R) (F R' F') U (F R F')"],
  "OLL 10": ["(R U R' U) (R' F R F') (R U2 R')", "(R U R') y (R' F R U') (R' F' R) y'"],
  "OLL 11": ["(Rw U R' U) (R' F R F') (R U2 Rw')", "(Rw' R2 U R' U) (R U2 R') U M'"],
  "OLL 12": ["M' (R' U' R U') (R' U2 R) U' M", "F (R U R' U') F' U F (R U R' U') F'"],
  "OLL 13": ["(F U R U') (R2 F' R) (U R U' R')", "(Rw U' Rw') U' (Rw U Rw') (F' U F)"],
  "OLL 14": ["(R' F R) U (R' F' R) (F U' F')", "(Rw U R' U') (Rw' F) (R2 U R' U') F'"],
  "OLL 15": ["(Rw' U' Rw) (R' U' R U) (Rw' U Rw)", "(Lw' U' Lw) (L' U' L U) (Lw' U Lw)"],
  "OLL 16": ["(Rw U Rw') (R U R' U') (Rw U' Rw')", "(Lw U Lw') (L U L' U') (Lw U' Lw')"],
  "OLL 17": ["(R U R' U) (R' F R F') U2 (R' F R F')", "(F R' F' R) U S' (R U' R') S"],
  "OLL 18": ["(Rw U R' U) (R U2 Rw2) (U' R U') (R' U2 Rw)", "(R U2 R2) (F R F') U2 M' (U R U' Rw')"],
  "OLL 19": ["M U (R U R' U') M' (R' F R F')", "S' (R U R') S U' (R' F R F')"],
  "OLL 20": ["(Rw U R' U') M2 (U R U' R') U' M'", "M U (R U R' U') M2 (U R U' Rw')"],
  "OLL 21": [
    "(R U R' U) (R U' R' U) (R U2 R')",
    "(R U2 R') (U' R U R') (U' R U' R')",
    "F (R U R' U') (R U R' U') (R U R' U') F'",
  ],
  "OLL 22": ["(R U2) (R2 U') (R2 U') (R2 U2 R)", "Fw (R U R' U') Fw' F (R U R' U') F'"],
  "OLL 23": ["(R2 D) (R' U2 R) D' (R' U2 R')", "(R2 D') (R U2 R') D (R U2 R)"],
  "OLL 24": ["(Rw U R' U') (Rw' F R F')", "(R U R) D (R' U' R) D' R2"],
  "OLL 25": ["F' (Rw U R' U') (Rw' F R)", "(F R' F' Rw) (U R U' Rw')", "(R U2 R) D (R' U2 R) D' R2"],
  "OLL 26": ["(R U2 R') (U' R U' R')", "(R' U' R U') (R' U2 R)", "(L' U' L U') (L' U2 L)"],
  "OLL 27": ["(R U R' U) (R U2 R')", "(R' U2 R) (U R' U R)", "(L U L' U) (L U2 L')"],
  "OLL 28": ["(Rw U R' U') M (U R U' R')", "(M' U M) U2 (M' U M)"],
  "OLL 29": ["(R U R' U') (R U' R') (F' U' F) (R U R')", "M U (R U R' U') (R' F R F') M'"],
  "OLL 30": ["F U (R U2 R' U') (R U2 R' U') F'", "(F R' F) (R2 U' R' U') (R U R') F2"],
  "OLL 31": ["(R' U' F) (U R U' R') F' R", "S' (L' U' L U) (L F' L' Fw)"],
  "OLL 32": ["S (R U R' U') (R' F R Fw')", "(L U F') (U' L' U L) F L'"],
  "OLL 33": ["(R U R' U') (R' F R F')", "(L' U' L U) (L F' L' F)"],
  "OLL 34": ["(R U R2 U') (R' F) (R U R U') F'", "F (R U R' U') (R' F' Rw) (U R U' Rw')"],
  "OLL 35": ["(R U2 R2) (F R F') (R U2 R')", "Fw (R U R' U') Fw' (R U R' U) (R U2 R')"],
  "OLL 36": ["(L' U' L U') (L' U L U) (L F' L' F)", "(R' U' R U') (R' U R U) (R B' R' B)"],
  "OLL 37": ["F (R U' R' U') (R U R') F'", "(F R' F' R) (U R U' R')"],
  "OLL 38": ["(R U R' U) (R U' R' U') (R' F R F')", "(L U L' U) (L U' L' U') (L' B L B')"],
  "OLL 39": ["(L F') (L' U' L U) F U' L'", "(R U R' F') (U' F U) (R U2 R')"],
  "OLL 40": ["(R' F) (R U R' U') F' U R", "(Fw R' F' R) (U R U' R') S'"],
  "OLL 41": ["(R U R' U) (R U2 R') F (R U R' U') F'", "(R U' R' U2) (R U) y (R U' R' U') F' y'"],
  "OLL 42": ["(R' U' R U') (R' U2 R) F (R U R' U') F'", "(R' F R F') (R' F R F') (R U R' U') (R U R')"],
  "OLL 43": ["R' (U' F' U F) R", "F' (U' L' U L) F", "Fw' (L' U' L U) Fw"],
  "OLL 44": ["F (U R U' R') F'", "Fw (R U R' U') Fw'"],
  "OLL 45": ["F (R U R' U') F'", "Fw (U R U' R') Fw'"],
  "OLL 46": ["(R' U') (R' F R F') (U R)"],
  "OLL 47": ["F' (L' U' L U) (L' U' L U) F", "(R' U') (R' F R F') (R' F R F') (U R)"],
  "OLL 48": ["F (R U R' U') (R U R' U') F'", "Fw (U R U' R') (U R U' R') Fw'"],
  "OLL 49": ["(Rw U') (Rw2 U) (Rw2 U) (Rw2 U') Rw", "(R B') (R2 F) (R2 B) (R2 F') R"],
  "OLL 50": ["(Rw' U) (Rw2 U') (Rw2 U') (Rw2 U) Rw'", "(R' F) (R2 B') (R2 F') (R2 B) R'"],
  "OLL 51": ["F (U R U' R') (U R U' R') F'", "Fw (R U R' U') (R U R' U') Fw'"],
  "OLL 52": ["(R' F' U' F) U' (R U R' U) R", "(R U R' U) (R U' B U') B' R'"],
  "OLL 53": ["(Rw' U' R U') (R' U R U') (R' U2 Rw)", "(Lw' U2 L) (U L' U' L) (U L' U Lw)"],
  "OLL 54": ["(Rw U R' U) (R U' R' U) (R U2 Rw')", "(Rw U2 R') (U' R U R') (U' R U' Rw')"],
  "OLL 55": ["(R U2 R2) (U' R U' R') U2 (F R F')", "(R' F R U) (R U' R2 F') (R2 U' R' U) (R U R')"],
  "OLL 56": ["(Rw U Rw') (U R U' R') (U R U' R') (Rw U' Rw')", "(Rw' U' Rw) (U' R' U R) (U' R' U R) (Rw' U Rw)"],
  "OLL 57": ["(R U R' U') M' (U R U' Rw')", "(R U' R') S' (R U R') S"],
};

/** The first look of two, which turns the edges up and leaves the corners as they fall. */
export const OLL_EDGES: Sheet = {
  Dot: ["F (R U R' U') F' Fw (R U R' U') Fw'"],
  "L shape": ["F (U R U' R') F'", "Fw (R U R' U') Fw'"],
  Line: ["F (R U R' U') F'"],
};

/** What the stickers that face up look like, as sheets group the cases. */
const OLL_SHAPES = {
  dot: [1, 2, 3, 4, 17, 18, 19, 20],
  square: [5, 6],
  lightning: [7, 8, 11, 12, 39, 40],
  fish: [9, 10, 35, 37],
  knight: [13, 14, 15, 16],
  cross: [21, 22, 23, 24, 25, 26, 27],
  corners: [28, 57],
  awkward: [29, 30, 41, 42],
  P: [31, 32, 43, 44],
  T: [33, 45],
  C: [34, 46],
  W: [36, 38],
  L: [47, 48, 49, 50, 53, 54],
  line: [51, 52, 55, 56],
};
export type OllShape = keyof typeof OLL_SHAPES;

export function shapeOf(name: string): OllShape | undefined {
  const shapes = Object.keys(OLL_SHAPES) as OllShape[];
  return shapes.find((shape) => OLL_SHAPES[shape].some((number) => name === `OLL ${number}`));
}

/** These leave out the last turn of the top (AUF). */
export const PLL: Sheet = {
  "Aa perm": ["x (R' U R') D2 (R U' R') D2 R2 x'", "(R' F R') B2 (R F' R') B2 R2", "x L2 D2 (L' U' L) D2 (L' U L') x'"],
  "Ab perm": ["x R2 D2 (R U R') D2 (R U' R) x'", "R2 B2 (R F R') B2 (R F' R)", "x' L2 D2 (L U L') D2 (L U' L) x"],
  "E perm": [
    "x' (R U' R' D) (R U R' D') (R U R' D) (R U' R' D') x",
    "x' (L' U L D') (L' U' L D) (L' U' L D') (L' U L D) x",
  ],
  "F perm": ["(R' U' F') (R U R' U') (R' F) (R2 U' R' U') (R U R' U) R", "(R' U R U') (R2 F' U' F) (U R F R') (F' R2)"],
  "Ga perm": ["(R2 U R' U) (R' U' R U') (R2 U' D) (R' U R D')", "(R2 Uw R' U) (R' U' R Uw') R2 (F' U F)"],
  "Gb perm": ["(R' U' R) (U D') (R2 U R' U) (R U' R U') (R2 D)", "(F' U' F) (R2 Uw R' U) (R U' R Uw') R2"],
  "Gc perm": ["(R2 U' R U') (R U R' U) (R2 U D') (R U' R' D)", "(R2 F2 R U2) (R U2 R' F) (R U R' U') (R' F R2)"],
  "Gd perm": ["(R U R') (U' D) (R2 U' R U') (R' U R' U) (R2 D')", "(R U R') y' (R2 Uw' R U') (R' U R' Uw) R2 y"],
  "H perm": ["(M2 U M2) U2 (M2 U M2)", "(M2 U' M2) U2 (M2 U' M2)", "(R2 U2 R U2) (R2 U2 R2 U2) (R U2 R2)"],
  "Ja perm": [
    "x (R2 F R F') (R U2) (Rw' U Rw) U2 x'",
    "(R' U L' U2) (R U' R' U2) (R L)",
    "(L' U' L F) (L' U' L U) (L F' L2 U) L",
  ],
  "Jb perm": ["(R U R' F') (R U R' U') (R' F) (R2 U' R')", "(R U2 R' U') (R U2) (L' U R' U') L"],
  "Na perm": [
    "(R U R' U) (R U R' F') (R U R' U') (R' F) (R2 U' R') U2 (R U' R')",
    "z (U R' D) (R2 U' R D') (U R' D) (R2 U' R D') z'",
  ],
  "Nb perm": ["(R' U R U') (R' F' U' F) (R U R') (F R' F' R) (U' R)", "(R' U L' U2) (R U' L) (R' U L' U2) (R U' L)"],
  "Ra perm": ["(R U' R' U') (R U R D) (R' U' R D') (R' U2 R')", "(R U R' F') (R U2 R' U2) (R' F R U) (R U2 R')"],
  "Rb perm": ["(R' U2 R U2) (R' F) (R U R' U') (R' F' R2)", "(R2 F R U) (R U' R' F') (R U2 R' U2) R"],
  "T perm": ["(R U R' U') (R' F) (R2 U' R' U') (R U R' F')", "(R2 U R2 U') (R2 U' D) (R2 U' R2 U) (R2 D')"],
  "Ua perm": ["(R U' R U) (R U R U') (R' U' R2)", "(M2 U M) U2 (M' U M2)", "(R U R' U) (R' U' R2 U') (R' U R' U) R"],
  "Ub perm": ["(R2 U) (R U R' U') (R' U' R' U) R'", "(M2 U' M) U2 (M' U' M2)", "(R' U R' U') (R' U' R' U) (R U R2)"],
  "V perm": [
    "(R' U R' U') y (R' F' R2 U') (R' U R' F) (R F) y'",
    "(R' U R' U') (R D' R' D) (R' U D') (R2 U' R2) (D R2)",
  ],
  "Y perm": ["F (R U' R' U') (R U R' F') (R U R' U') (R' F R F')", "(F R' F R2) (U' R' U') (R U R' F') (R U R' U') F'"],
  "Z perm": [
    "(M' U) (M2 U) (M2 U) (M' U2) M2",
    "(M2 U) (M2 U) (M' U2) (M2 U2) M'",
    "(R' U' R U') (R U R U') (R' U R U) (R2 U' R')",
  ],
};

/** The first look of two, which places the corners and leaves the edges as they fall. */
export const PLL_CORNERS: Sheet = {
  "Adjacent corner swap": [PLL["T perm"][0], PLL["Aa perm"][0]],
  "Diagonal corner swap": [PLL["Y perm"][0], PLL["E perm"][0]],
};

/** Every last layer of the 2x2x2. The numbers are those of CubingApp, since no numbering is shared by all. */
export const CLL: Sheet = {
  "CLL AS 1": ["(R' U' R U') (R' U2 R)", "(R U2 R') (U' R U' R')"],
  "CLL AS 2": ["(R U2 R') (F R' F' R) (U' R U' R')", "(R' U R U') (R2 F R F') (R U R' U') R"],
  "CLL AS 3": ["(F' R U R') U2 (R' F2 R)", "(F' L F L') U2 (L' U2 L)"],
  "CLL AS 4": ["(R' F R F') (R U R')", "(L' U R U') (L U R')"],
  "CLL AS 5": ["(R U2 R' U2) (R' F R F')"],
  "CLL AS 6": ["(R2 F R U2) (R U' R' U2) (F' R)"],
  "CLL H 1": ["F (R2 U' R2 U') (R2 U R2) F'", "(R U2 R2 F) (R F' U2) (R' F R F')"],
  "CLL H 2": ["(R U R' U) (R U R') (F R' F' R)"],
  "CLL H 3": ["F (R U R' U') (R U R' U') (R U R' U') F'"],
  "CLL H 4": ["(R2 U2 R) (U2 R2)", "(R U R' U) (R U' R' U) (R U2 R')"],
  "CLL L 1": ["(R' U' R U2) (R' F R' F') (R U' R)"],
  "CLL L 2": ["(R U2 R2 F2) (R U R') (F2 R F')", "(R U' R' U) (R U' R') (F R' F' R2) (U R')"],
  "CLL L 3": ["(R' U R' U2) (R U' R' U) (R U' R2)"],
  "CLL L 4": ["(R U2 R2) (F R F') (R U2 R')"],
  "CLL L 5": ["(F R' F' R) (U R U' R')"],
  "CLL L 6": ["F (R U' R' U') (R U R') F'", "F' (R U R' U') (R' F R)"],
  "CLL Pi 1": ["(F R' F' R) U2 (R U' R' U) (R U2 R')", "(R' F2 R U) (R' F' R U2) (R U' R' F)"],
  "CLL Pi 2": ["(R U2 R' U') (R U R' U2) (R' F R F')"],
  "CLL Pi 3": ["F (R2 U' R2 U) (R2 U R2) F'", "(R' F R U) (F U' R U) (R' U' F')"],
  "CLL Pi 4": ["(R U' R' F) (R' F R U) (R' F R)", "(R' F R F') (R U' R' U') (R U' R')"],
  "CLL Pi 5": ["(R' U' R') (F R F') (R U' R' U2) R", "(R2 U R' U') (F R F') (R U' R2)", "(R U R' U) (R U' B U') B' R'"],
  "CLL Pi 6": ["F (R U R' U') (R U R' U') F'", "(R U2) (R2 U') (R2 U') (R2 U2 R)"],
  "CLL Sune 1": ["(R' F2 R U2) (R U' R' F)", "(L' U2 L U2) (L F' L' F)"],
  "CLL Sune 2": ["(R U' R U') (R' U R' U') (F R' F')", "(R U R' U') (R' F R F') (R U R' U) (R U2 R')"],
  "CLL Sune 3": ["(R U' R') (F R' F' R)", "(R U' L' U) (R' U' L)"],
  "CLL Sune 4": ["(F R' F' R) U2 (R U2 R')"],
  "CLL Sune 5": ["(R' F R2 F') (R U2 R' U') R2", "(R U R' U) (R' F R F') (R U2 R')"],
  "CLL Sune 6": ["(R U R' U) (R U2 R')"],
  "CLL T 1": ["(R U R' U') (R' F R F')"],
  "CLL T 2": ["(R' F' R U) (R U' R' F)", "(L' U' L U) (L F' L' F)"],
  "CLL T 3": ["(F U') (R U2 R' U') F2 (R U R')"],
  "CLL T 4": ["(R' U R') (F U' R U) (F2 R2)", "(R' U R' U2) (R U2 R' U) (R2 U' R')"],
  "CLL T 5": ["F (R U R' U') (R U' R' U') (R U R') F'", "(R U R' U2) (R U R' U) (R' F R F')"],
  "CLL T 6": ["(R' U R U2) (R2 F R F') R"],
  "CLL U 1": ["F (R U R' U') F'", "F (U R U' R') F'"],
  "CLL U 2": ["(R2 F2 R U) (R' F U') (R U R2)", "(R' U' R2 U) (R' U2 R U2) (R' U R')"],
  "CLL U 3": ["(F R U R') U2 (F' R U' R') F"],
  "CLL U 4": ["(F R' F' R) (U' R U' R') U2 (R U' R')"],
  "CLL U 5": ["(R U' R2) (F R F') (R U R' U') (R U R')", "(R2 D') (R U2 R') D (R U2 R)"],
  "CLL U 6": ["(R' U R') (F R F') (R U2 R' U) R", "(R2 D) (R' U2 R) D' (R' U2 R')"],
  "CLL adjacent swap": [
    "(R U R' F') (R U R' U') (R' F) (R2 U' R')",
    "(R U R' U') (R' F) (R2 U' R' U') (R U R' F')",
    "(R' F R') B2 (R F' R') B2 R2",
  ],
  "CLL diagonal swap": ["(R U' R' U') F2 (U' R U R') U F2", "F (R U' R' U') (R U R' F') (R U R' U') (R' F R F')"],
};

/** Written for the 4x4x4, and widened for larger cubes. */
export const PARITY: Sheet = {
  "OLL parity": [
    "(2R2 B2 U2) (2L U2) (2R' U2) (2R U2) (F2 2R F2) (2L' B2 2R2)",
    "(Rw U2) x (Rw U2) (Rw U2) (Rw' U2) (Lw U2) (Rw' U2) (Rw U2) (Rw' U2) Rw'",
  ],
  "PLL parity": ["(2R2 U2) (2R2 Uw2) (2R2 Uw2)", "(Rw2 F2 U2) 2R2 (U2 F2 Rw2)"],
};
