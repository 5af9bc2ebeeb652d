/** Why a cube is impossible, in the few lines that an editor has room for. */

import type { Line } from "../../../src/core/report.js";
import { say } from "../../../src/core/sentences.js";
import { type Diagnosis, type Fault, isMisassembly, type Spot } from "../../../src/cube/model/diagnosis.js";
import type { ImpossibleCube } from "../../../src/cube/problems.js";
import { inSequence } from "../../../src/locales/explain.js";
import type { CubeText } from "../../../src/locales/index.js";

type Findings = Pick<ImpossibleCube, "diagnosis" | "rearranged">;

/** Above the whole cube: the chief fault, and the likeliest way out. */
export function overviewLines(findings: Findings, text: CubeText): Line[] {
  const { faults } = findings.diagnosis;
  const more = faults.length > 1 ? [text.inBrief.moreFaults(faults.length - 1)] : [];
  const fault = inSequence([chiefFault(faults, text), ...more], text.language);
  return [
    { text: text.editor.impossible, style: "heading" },
    { text: fault },
    { text: wayOut(findings, text), style: "small" },
  ];
}

/** Above one sticker: the colour there that would make a real cube, or else the chief fault. */
export function reminderLine({ faults, repairs }: Diagnosis, spot: Spot, text: CubeText): Line {
  const here = repairs
    .filter((repair) => repair.kind === "sticker")
    .find(({ face, row, column }) => face === spot.face && row === spot.row && column === spot.column);
  return { text: here ? text.editor.repairHere(here.from, here.to) : chiefFault(faults, text), style: "small" };
}

/** A wrong count follows from any wrong piece, and says less about where to look. */
function chiefFault(faults: readonly Fault[], text: CubeText): string {
  const fault = faults.find(({ kind }) => kind !== "counts" && kind !== "surplus-piece") ?? faults[0];
  return say(text.faults, fault.kind, fault);
}

function wayOut({ diagnosis: { faults, repairs }, rearranged = [] }: Findings, text: CubeText): string {
  if (rearranged.length > 1) return text.rearranged.several(rearranged.length);
  if (rearranged.length === 1) return text.rearranged.one(rearranged[0].changes);
  if (faults.every(isMisassembly)) return text.advice.reassemble;
  // An editor has no order of faces to set.
  const [first, ...others] = repairs.filter(({ kind }) => kind !== "order");
  if (!first) return text.advice.recheck;
  const more = others.length > 0 ? [text.editor.otherRepairs(others.length)] : [];
  return inSequence([say(text.repairs, first.kind, first), ...more], text.language);
}
