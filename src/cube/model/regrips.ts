import { memoise, range } from "../../core/collections.js";
import { permutationsFor } from "./cube.js";
import { ROTATIONS } from "./orientations.js";

/** A turn of the whole cube, as the facelet that each facelet goes to. */
export type Regrip = Uint16Array;

/** All 24, starting with the one that changes nothing. */
export const regripsOf = memoise((size: number): readonly Regrip[] => {
  const still = Uint16Array.from(range(6 * size * size));
  return ROTATIONS.map((moves) =>
    moves.map(permutationsFor(size)).reduce((regrip, next) => regrip.map((facelet) => next[facelet]), still),
  );
});

/** Something known of each facelet, once the cube is held another way. */
export function regripped(values: Uint8Array, regrip: Regrip): Uint8Array {
  const held = new Uint8Array(values.length);
  for (let facelet = 0; facelet < values.length; facelet++) held[regrip[facelet]] = values[facelet];
  return held;
}

export function undoing(regrip: Regrip): Regrip {
  const back = new Uint16Array(regrip.length);
  for (let facelet = 0; facelet < regrip.length; facelet++) back[regrip[facelet]] = facelet;
  return back;
}
