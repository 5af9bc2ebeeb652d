/** Why a cube is impossible, and the small typing mistakes that would explain it. */

import { range, ranked } from "../../core/collections.js";
import { rearrangements } from "../assembly/typed.js";
import { type Cube, STANDARD_SCHEME, withSwapped } from "../model/cube.js";
import { type Diagnosis, isMisassembly, type Repair, spotOf } from "../model/diagnosis.js";
import { disorderOf } from "../model/disorder.js";
import { isReal } from "../model/orbits.js";
import { COLOURS, FACES } from "../model/terms.js";
import { findFaults } from "./faults.js";
import { COMMON_ORDERS } from "./layout.js";
import { cubeFrom, type State } from "./state.js";

/** Why a cube is impossible, and what would mend its entry; undefined for a real cube. */
export function diagnose(state: Pick<State, "cube"> & Partial<State>): Diagnosis | undefined {
  if (isReal(state.cube)) return undefined;
  const findings = findFaults(state.cube);
  const faults = findings.map(({ fault }) => fault);
  const shown = [...new Set(findings.flatMap(({ suspects }) => suspects))];

  // A swap of a flipped piece's stickers would only restate its fault, so none is tried.
  const trials = trialsOf(state, faults.every(isMisassembly) ? [] : shown);
  const touched = [...new Set(trials.flatMap(({ touches }) => touches))];
  // The picture marks the smaller set of stickers: those that the repairs change, or those of the broken pieces.
  const byRepair = touched.length > 0 && (shown.length === 0 || touched.length <= shown.length);
  return { faults, repairs: trials.map(({ repair }) => repair), suspects: byRepair ? touched : shown };
}

/** A repair, with the cube that it gives and the stickers that it changes. */
interface Trial {
  readonly repair: Repair;
  readonly cube: Cube;
  readonly touches: readonly number[];
}

/** Two swapped stickers spoil two pieces, and each casts doubt on at most six stickers. */
const MOST_SHOWING_A_SWAP = 12;

/** The changes that make a real cube. Two stickers are only swapped among `suspects`. */
function trialsOf(state: Pick<State, "cube"> & Partial<State>, suspects: readonly number[]): Trial[] {
  const { cube } = state;
  const real = (trials: Trial[]): Trial[] => trials.filter((trial) => isReal(trial.cube));
  const tidiestFirst = (trials: Trial[]): Trial[] => ranked(real(trials), (each) => -disorderOf(each.cube, "solved"));
  // The commonest swap is of two letters that are typed one after the other.
  const swaps = ranked(tidiestFirst(swapsAmong(cube, suspects)), ({ touches: [a, b] }) => Number(b - a === 1));
  return [...real(otherOrders(state)), ...tidiestFirst(stickerChanges(cube)), ...swaps, ...faceRepairs(cube)];
}

function otherOrders({ unlabelled, spelling }: Partial<State>): Trial[] {
  if (!unlabelled || !spelling) return [];
  return COMMON_ORDERS.map((order) => ({
    repair: { kind: "order", order },
    cube: cubeFrom(unlabelled, { ...spelling, order }),
    touches: [],
  }));
}

function stickerChanges({ size, stickers }: Cube): Trial[] {
  const countOf = (colour: number): number => stickers.filter((other) => other === colour).length;
  const surplus = STANDARD_SCHEME.find((colour) => countOf(colour) > size * size);
  const lacking = STANDARD_SCHEME.find((colour) => countOf(colour) < size * size);
  if (surplus === undefined || lacking === undefined) return [];
  return range(stickers.length).flatMap((index): Trial[] => {
    if (stickers[index] !== surplus) return [];
    const colours = { from: COLOURS[surplus], to: COLOURS[lacking] };
    const repair = { kind: "sticker", ...spotOf(index, size), ...colours } as const;
    return [{ repair, cube: { size, stickers: stickers.with(index, lacking) }, touches: [index] }];
  });
}

function swapsAmong(cube: Cube, suspects: readonly number[]): Trial[] {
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
function faceRepairs(cube: Cube): Trial[] {
  const area = cube.size * cube.size;
  return rearrangements(cube).flatMap(({ cube: real, changes: [{ from, to, turns }, ...others] }): Trial[] => {
    if (from !== to || turns === 0 || others.length > 0) return [];
    const touches = range(area).map((offset) => FACES.indexOf(from) * area + offset);
    return [{ repair: { kind: "face", face: from, turns }, cube: real, touches }];
  });
}
