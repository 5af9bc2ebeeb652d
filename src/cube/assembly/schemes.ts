import { lazy } from "../../core/collections.js";
import { allSchemes, type Scheme, STANDARD_SCHEME, schemeFor } from "../model/cube.js";

export interface KnownScheme {
  readonly name: "standard" | "japanese" | "mirrored" | "other";
  readonly colours: Scheme;
  readonly cost: number;
}

/** The rarer ones cost more than the margin: six faces that make a standard cube are taken for one. */
export const COMMON_SCHEMES: readonly KnownScheme[] = [
  { name: "standard", colours: STANDARD_SCHEME, cost: 0 },
  { name: "japanese", colours: schemeFor("japanese"), cost: 8 },
  { name: "mirrored", colours: [0, 4, 2, 3, 1, 5], cost: 8 },
];
const OTHER_SCHEME_COST = 15;

/** All 30, each held with white on top and green in front, or red where green is underneath. */
export const everyScheme = lazy((): readonly KnownScheme[] => {
  const [white, red, green] = STANDARD_SCHEME;
  return allSchemes()
    .filter(([top, , front, bottom]) => top === white && front === (bottom === green ? red : green))
    .map(
      (colours) =>
        COMMON_SCHEMES.find((common) => common.colours.join() === colours.join()) ?? {
          name: "other",
          colours,
          cost: OTHER_SCHEME_COST,
        },
    );
});
