import type { Orbit, Pose } from "../model/orbits.js";
import { parityOf } from "../model/pieces.js";
import { MARGIN, MISASSEMBLY } from "./costs.js";
import { type Matched, type Option, optionsOf, ROUNDING } from "./matching.js";

/** A whole cube of real pieces. */
interface Filling {
  readonly stickers: Uint8Array;
  readonly cost: number;
}

/** The cheapest fillings, best first. With `isCut`, the list was cut short and others may be as good as its last. */
export interface Fillings {
  readonly fillings: readonly Filling[];
  readonly isCut: boolean;
}

export const MOST_FILLINGS = 24;
const MOST_STEPS = 4000;
/** A twist, a flip and a swap. */
const MOST_FAULTS = 3;

/** The best cubes that the matchings lead to, once twist and parity count. Their costs are on top of the matchings'. */
export function bestFillings(matched: Matched): Fillings {
  for (let faults = 0; ; faults++) {
    const slack = MARGIN + faults * MISASSEMBLY;
    const found = fillingsWithin(matched, slack);
    if (found.fillings.length === 0 && faults < MOST_FAULTS) continue;
    const needed = found.fillings[0].cost + MARGIN;
    const wider = needed > slack + ROUNDING && !found.isCut ? fillingsWithin(matched, needed) : found;
    return wider.fillings[0]?.cost <= found.fillings[0].cost ? wider : { ...found, isCut: true };
  }
}

/** An orbit while it is being filled. */
interface OrbitFill {
  readonly orbit: Orbit;
  /** The slots with the fewest options come first. */
  readonly slots: readonly { readonly slot: number; readonly options: readonly Option[] }[];
  readonly chosen: Pose[];
  readonly uses: Uint8Array;
}

/** A depth-first search, whose first descent follows the matchings. */
function fillingsWithin({ size, scheme, matchings }: Matched, slack: number): Fillings {
  const orbits = matchings.map((matching): OrbitFill => {
    const slots = optionsOf(matching, slack).map((options, slot) => ({ slot, options }));
    slots.sort((a, b) => a.options.length - b.options.length);
    return { orbit: matching.orbit, slots, chosen: [], uses: new Uint8Array(slots.length) };
  });
  const stickers = new Uint8Array(6 * size * size);
  const fillings: Filling[] = [];
  let [limit, steps, isCut] = [slack, 0, false];

  const keep = (cost: number): void => {
    fillings.push({ stickers: stickers.slice(), cost });
    fillings.sort((a, b) => a.cost - b.cost);
    if (fillings.splice(MOST_FILLINGS).length === 0) return;
    isCut = true;
    limit = fillings[MOST_FILLINGS - 1].cost - ROUNDING;
  };
  const fill = (index: number, depth: number, cost: number): void => {
    if (cost > limit) return;
    const current = orbits[index];
    if (!current) keep(cost);
    else if (depth === current.slots.length)
      fill(index + 1, 0, cost + MISASSEMBLY * faultsOf(current, orbits[index - 1]));
    else {
      const { orbit, chosen, uses } = current;
      const { slot, options } = current.slots[depth];
      if (options.length > 1) steps++;
      for (const { pose, excess } of options) {
        if (steps > MOST_STEPS || cost > limit) return;
        if (uses[pose.piece] === orbit.copies) continue;
        chosen[slot] = pose;
        for (let at = 0; at < pose.faces.length; at++) stickers[orbit.slots[slot][at]] = scheme[pose.faces[at]];
        uses[pose.piece]++;
        fill(index, depth + 1, cost + excess);
        uses[pose.piece]--;
      }
    }
  };
  fill(0, 0, 0);
  return { fillings, isCut: isCut || steps > MOST_STEPS };
}

/** Counts a twist among the corners, or a flip or a swap among the edges, which are filled just after the corners. */
function faultsOf({ orbit, chosen }: OrbitFill, previous: OrbitFill): number {
  const twist = chosen.reduce((total, pose) => total + pose.twist, 0);
  if (orbit.kind === "corners") return Math.sign(twist % 3);
  if (orbit.kind !== "edges") return 0;
  const [edges, corners] = [chosen, previous.chosen].map((poses) => parityOf(poses.map(({ piece }) => piece)));
  return (twist % 2) + (edges ^ corners);
}
