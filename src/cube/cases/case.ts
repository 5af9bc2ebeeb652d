/** The cases that cubers learn by name. Each is whatever its first algorithm solves. */

import { memoise } from "../../core/collections.js";
import { type Algorithm, algorithmOf, type Sheet } from "../algorithms/algorithm.js";
import { CLL, OLL, OLL_EDGES, PARITY, PLL, PLL_CORNERS } from "../algorithms/sheets.js";

const SHEETS = {
  oll: { size: 3, sheet: OLL },
  pll: { size: 3, sheet: PLL },
  cll: { size: 2, sheet: CLL },
  "oll-edges": { size: 3, sheet: OLL_EDGES },
  "pll-corners": { size: 3, sheet: PLL_CORNERS },
  parity: { size: 4, sheet: PARITY },
} as const satisfies Record<string, { size: number; sheet: Sheet }>;

/** A set with cases of its own. */
export type HomeSet = keyof typeof SHEETS;
/** The second looks of two-look OLL and PLL are a few of the full sets' cases. */
export type CaseSet = HomeSet | "oll-corners" | "pll-edges";

export interface Case {
  /** Such as "OLL 27", "T perm" or "CLL Sune 6". No two are alike. */
  readonly name: string;
  readonly set: HomeSet;
  readonly size: number;
  /** The best first. */
  readonly algorithms: readonly Algorithm[];
}

export const casesIn: (set: CaseSet) => readonly Case[] = memoise((set: CaseSet) => {
  if (set === "oll-corners") return casesIn("oll").filter(({ name }) => /^OLL 2[1-7]$/.test(name));
  if (set === "pll-edges") return casesIn("pll").filter(({ name }) => /^[UHZ]/.test(name));
  const { size, sheet } = SHEETS[set];
  return Object.entries(sheet).map(([name, written]) => ({ name, set, size, algorithms: written.map(algorithmOf) }));
});

export function allCases(): Case[] {
  return (Object.keys(SHEETS) as HomeSet[]).flatMap(casesIn);
}

/** By its exact name. */
export function caseNamed(name: string): Case | undefined {
  return allCases().find((known) => known.name === name);
}
