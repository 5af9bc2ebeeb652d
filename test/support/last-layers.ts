import { range } from "../../src/core/collections.js";
import { TOP_CORNERS, TOP_EDGES } from "../../src/cube/cases/layers.js";
import { cubeOf, parityOf } from "../../src/cube/model/pieces.js";

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) => ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));

/** Every way to fill four slots whose twists add up. */
const fillingsOf = (slots, twists) =>
  ordersOf(range(4)).flatMap((order) =>
    range(twists ** 4)
      .map((number) => range(4).map((at) => Math.floor(number / twists ** at) % twists))
      .filter((turned) => turned.reduce((a, b) => a + b) % twists === 0)
      .map((turned) => ({
        parity: parityOf(order),
        entries: slots.map((slot, at) => [slot, slots[order[at]] * 3 + turned[at]]),
      })),
  );

/** Every cube that is solved but for its top layer, or one in `step` of them. */
export function lastLayers(size, step = 1) {
  const edges = fillingsOf(TOP_EDGES, 2);
  return fillingsOf(TOP_CORNERS, 3)
    .flatMap(({ parity, entries }) =>
      size === 2 ? [[entries]] : edges.filter((edge) => edge.parity === parity).map((edge) => [entries, edge.entries]),
    )
    .filter((_, index) => index % step === 0)
    .map((parts) => {
      const top = new Map(parts.flat());
      return cubeOf(
        range(size === 2 ? 8 : 20).map((slot) => top.get(slot) ?? slot * 3),
        size,
      );
    });
}
