import { rearrangements } from "../assembly/typed.js";
import type { Cube } from "../model/cube.js";
import type { Diagnosis } from "../model/diagnosis.js";
import type { ImpossibleCube } from "../problems.js";
import { diagnose } from "../stickers/diagnose.js";
import { formatState, type Spelling } from "../stickers/state.js";

/** The refusal of a cube that was typed in, with the real cubes that its faces make if some were entered turned. */
export function impossibleEntry(cube: Cube, diagnosis: Diagnosis, spelling?: Spelling): ImpossibleCube {
  const isInOtherOrder = diagnosis.repairs.some(({ kind }) => kind === "order");
  const rearranged = (isInOtherOrder ? [] : rearrangements(cube)).map(({ cube: real, changes }) => ({
    state: formatState(real, spelling),
    changes,
  }));
  return { code: "impossible-cube", size: cube.size, stickers: [...cube.stickers], diagnosis, rearranged };
}

/** Undefined for a real cube. */
export function impossibilityOf(cube: Cube): ImpossibleCube | undefined {
  const diagnosis = diagnose({ cube });
  return diagnosis && impossibleEntry(cube, diagnosis);
}
