import fc from "fast-check";
import { DIRECTIONS, DOTS, GROUPS, HOURS } from "../../src/compass/model/compass.js";

const anyRing = fc.record({
  hour: fc.constantFrom(...HOURS),
  dots: fc.constantFrom(...DOTS),
  direction: fc.constantFrom(...DIRECTIONS),
});
export const anyRings = fc.tuple(anyRing, anyRing, anyRing);
export const anyGroups = fc.shuffledSubarray([...GROUPS], { minLength: 1, maxLength: 3 });
