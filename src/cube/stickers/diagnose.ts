import { type Diagnosis, isMisassembly } from "../model/diagnosis.js";
import { isReal } from "../model/orbits.js";
import { findFaults } from "./faults.js";
import { mendingsOf } from "./repairs.js";
import type { State } from "./state.js";

/** Why a cube is impossible, and what would mend its entry; undefined for a real cube. */
export function diagnose(state: Pick<State, "cube"> & Partial<State>): Diagnosis | undefined {
  if (isReal(state.cube)) return undefined;
  const findings = findFaults(state.cube);
  const faults = findings.map(({ fault }) => fault);
  const shown = [...new Set(findings.flatMap(({ suspects }) => suspects))];

  // Swapping the stickers of a flipped piece would only say the same again.
  const mendings = mendingsOf(state, faults.every(isMisassembly) ? [] : shown);
  const touched = [...new Set(mendings.flatMap(({ touches }) => touches))];
  // A repair points more precisely than the broken pieces do, unless those are all there is to it.
  const byRepair = touched.length > 0 && (shown.length === 0 || touched.length <= shown.length);
  return { faults, repairs: mendings.map(({ repair }) => repair), suspects: byRepair ? touched : shown };
}
