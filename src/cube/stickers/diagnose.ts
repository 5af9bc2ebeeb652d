import { range } from "../../core/collections.js";
import { applyMoves, type Cube, STANDARD_SCHEME } from "../model/cube.js";
import type { Diagnosis, Repair } from "../model/diagnosis.js";
import { faceletsOf } from "../model/geometry.js";
import { moveOf } from "../model/move.js";
import { isReal } from "../model/orbits.js";
import { COLOURS, FACES } from "../model/terms.js";
import { findFaults } from "./faults.js";
import { COMMON_ORDERS } from "./order.js";
import { cubeFrom, type State } from "./state.js";

interface Candidate {
  readonly repair: Repair;
  readonly cube: Cube;
  readonly touches: readonly number[];
}

/** Why a cube is impossible, and what would mend its entry; undefined for a real cube. */
export function diagnose(state: Pick<State, "cube"> & Partial<State>): Diagnosis | undefined {
  const { cube } = state;
  if (isReal(cube)) return undefined;
  const findings = findFaults(cube);

  const candidates = [...otherOrders(state), ...stickerChanges(cube), ...turnedFaces(cube)];
  const mended = candidates.filter((candidate) => isReal(candidate.cube));
  const touched = mended.flatMap(({ touches }) => touches);
  const shown = findings.flatMap(({ suspects }) => suspects);
  // A repair points more precisely than the broken pieces do, unless those are all there is to it.
  const byRepair = touched.length > 0 && (shown.length === 0 || touched.length <= shown.length);
  return {
    faults: findings.map(({ fault }) => fault),
    repairs: mended.map(({ repair }) => repair),
    suspects: [...new Set(byRepair ? touched : shown)],
  };
}

function otherOrders({ unlabelled, spelling }: Partial<State>): Candidate[] {
  if (!unlabelled || !spelling) return [];
  return COMMON_ORDERS.map((order) => ({
    repair: { kind: "order", order },
    cube: cubeFrom(unlabelled, { ...spelling, order }),
    touches: [],
  }));
}

function stickerChanges({ size, stickers }: Cube): Candidate[] {
  const countOf = (colour: number): number => stickers.filter((other) => other === colour).length;
  const surplus = STANDARD_SCHEME.find((colour) => countOf(colour) > size * size);
  const lacking = STANDARD_SCHEME.find((colour) => countOf(colour) < size * size);
  if (surplus === undefined || lacking === undefined) return [];
  return faceletsOf(size).flatMap(({ face, row, column }, index): Candidate[] => {
    if (stickers[index] !== surplus) return [];
    const colours = { from: COLOURS[surplus], to: COLOURS[lacking] };
    const repair = { kind: "sticker", face, row: row + 1, column: column + 1, ...colours } as const;
    return [{ repair, cube: { size, stickers: stickers.with(index, lacking) }, touches: [index] }];
  });
}

/** A face that was read sideways or upside down: its own stickers are turned, and its neighbours' are not. */
function turnedFaces(cube: Cube): Candidate[] {
  const area = cube.size * cube.size;
  return FACES.flatMap((face, position) =>
    ([1, 2, 3] as const).map((turns): Candidate => {
      const start = position * area;
      const stickers = cube.stickers.slice();
      stickers.set(applyMoves(cube, [moveOf(face, turns)]).stickers.subarray(start, start + area), start);
      const touches = range(area).map((offset) => start + offset);
      return { repair: { kind: "face", face, turns }, cube: { size: cube.size, stickers }, touches };
    }),
  );
}
