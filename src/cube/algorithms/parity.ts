import type { Sheet } from "./algorithm.js";

/** The 4x4x4's. */
export const PARITY: Sheet = {
  "OLL parity": [
    "(2R2 B2 U2) (2L U2) (2R' U2) (2R U2) (F2 2R F2) (2L' B2 2R2)",
    "(Rw U2) x (Rw U2) (Rw U2) (Rw' U2) (Lw U2) (Rw' U2) (Rw U2) (Rw' U2) Rw'",
  ],
  "PLL parity": ["(2R2 U2) (2R2 Uw2) (2R2 Uw2)", "(Rw2 F2 U2) 2R2 (U2 F2 Rw2)"],
};
