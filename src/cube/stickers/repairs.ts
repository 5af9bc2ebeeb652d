/** The small slips that would explain an impossible entry. */

import { range, ranked } from "../../core/collections.js";
import { rearrangements } from "../assembly/typed.js";
import { type Cube, STANDARD_SCHEME, withSwapped } from "../model/cube.js";
import { type Repair, spotOf } from "../model/diagnosis.js";
import { disorderOf } from "../model/disorder.js";
import { isReal } from "../model/orbits.js";
import { COLOURS, FACES } from "../model/terms.js";
import { COMMON_ORDERS } from "./order.js";
import { cubeFrom, type State } from "./state.js";

export interface Mending {
  readonly repair: Repair;
  readonly cube: Cube;
  readonly touches: readonly number[];
}

/** Two swapped stickers spoil two pieces, and each casts doubt on at most six stickers. */
const MOST_SHOWING_A_SWAP = 12;

/** The changes that make a real cube. Two stickers are only swapped among `suspects`. */
export function mendingsOf(state: Pick<State, "cube"> & Partial<State>, suspects: readonly number[]): Mending[] {
  const { cube } = state;
  const real = (mendings: Mending[]): Mending[] => mendings.filter((mending) => isReal(mending.cube));
  const tidiestFirst = (mendings: Mending[]): Mending[] =>
    ranked(real(mendings), (each) => -disorderOf(each.cube, "solved"));
  // The commonest swap is of two letters that are typed one after the other.
  const swaps = ranked(tidiestFirst(swapsAmong(cube, suspects)), ({ touches: [a, b] }) => Number(b - a === 1));
  return [...real(otherOrders(state)), ...tidiestFirst(stickerChanges(cube)), ...swaps, ...faceRepairs(cube)];
}

function otherOrders({ unlabelled, spelling }: Partial<State>): Mending[] {
  if (!unlabelled || !spelling) return [];
  return COMMON_ORDERS.map((order) => ({
    repair: { kind: "order", order },
    cube: cubeFrom(unlabelled, { ...spelling, order }),
    touches: [],
  }));
}

function stickerChanges({ size, stickers }: Cube): Mending[] {
  const countOf = (colour: number): number => stickers.filter((other) => other === colour).length;
  const surplus = STANDARD_SCHEME.find((colour) => countOf(colour) > size * size);
  const lacking = STANDARD_SCHEME.find((colour) => countOf(colour) < size * size);
  if (surplus === undefined || lacking === undefined) return [];
  return range(stickers.length).flatMap((index): Mending[] => {
    if (stickers[index] !== surplus) return [];
    const colours = { from: COLOURS[surplus], to: COLOURS[lacking] };
    const repair = { kind: "sticker", ...spotOf(index, size), ...colours } as const;
    return [{ repair, cube: { size, stickers: stickers.with(index, lacking) }, touches: [index] }];
  });
}

function swapsAmong(cube: Cube, suspects: readonly number[]): Mending[] {
  const { size, stickers } = cube;
  if (suspects.length > MOST_SHOWING_A_SWAP) return [];
  const pairs = suspects.flatMap((a) =>
    suspects.filter((b) => a < b && stickers[a] !== stickers[b]).map((b) => [a, b]),
  );
  return pairs.map(([a, b]) => ({
    repair: { kind: "swap", spots: [spotOf(a, size), spotOf(b, size)] },
    cube: withSwapped(cube, a, b),
    touches: [a, b],
  }));
}

/** The rearrangements in which just one face was read sideways or upside down. */
function faceRepairs(cube: Cube): Mending[] {
  const area = cube.size * cube.size;
  return rearrangements(cube).flatMap(({ cube: real, changes: [{ from, to, turns }, ...others] }): Mending[] => {
    if (from !== to || turns === 0 || others.length > 0) return [];
    const touches = range(area).map((offset) => FACES.indexOf(from) * area + offset);
    return [{ repair: { kind: "face", face: from, turns }, cube: real, touches }];
  });
}
