import { lazy } from "../../core/collections.js";
import { allSchemes, type Scheme, STANDARD_SCHEME, schemeFor } from "../model/cube.js";
import type { Palette } from "../model/terms.js";
import { MARGIN, RARE_SCHEME, UNUSUAL_SCHEME } from "./costs.js";

export type SchemeName = "standard" | "japanese" | "mirrored" | "other";

/** Each is held with white on top and green in front, or red where green is underneath. */
export interface KnownScheme {
  readonly name: SchemeName;
  readonly colours: Scheme;
  readonly cost: number;
}

export const STANDARD: KnownScheme = { name: "standard", colours: STANDARD_SCHEME, cost: 0 };

export const COMMON_SCHEMES: readonly KnownScheme[] = [
  STANDARD,
  { name: "japanese", colours: schemeFor("japanese"), cost: UNUSUAL_SCHEME },
  { name: "mirrored", colours: [0, 4, 2, 3, 1, 5], cost: UNUSUAL_SCHEME },
];

/** Someone who asks for the Japanese palette is as likely to have a Japanese cube as a standard one. */
export function schemesFor(palette: Palette | undefined): readonly KnownScheme[] {
  return COMMON_SCHEMES.map((scheme) => (scheme.name === palette ? { ...scheme, cost: 0 } : scheme));
}

/** Lowers the schemes' costs so that none is ruled out, for when whole faces are deduced and no photo checks them. */
export function withinMargin(schemes: readonly KnownScheme[]): KnownScheme[] {
  return schemes.map((scheme) => ({ ...scheme, cost: Math.min(scheme.cost, MARGIN - 1) }));
}

/** Six colours can be arranged in 30 ways. These are the 27 that are not common. */
export const rareSchemes = lazy((): readonly KnownScheme[] => {
  const [white, red, green] = STANDARD_SCHEME;
  return allSchemes()
    .filter(([top, , front, bottom]) => top === white && front === (bottom === green ? red : green))
    .filter((colours) => nameOf(colours) === "other")
    .map((colours) => ({ name: "other", colours, cost: RARE_SCHEME }));
});

export function nameOf(scheme: Scheme): SchemeName {
  return COMMON_SCHEMES.find(({ colours }) => colours.join() === scheme.join())?.name ?? "other";
}
