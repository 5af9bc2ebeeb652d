import type { Sheet } from "./algorithm.js";

/** A last turn of the top is no part of an algorithm. */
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
