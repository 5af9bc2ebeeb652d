import { randomInt } from "node:crypto";
import { jobsIn } from "../../core/job.js";
import type { Case } from "../cases/case.js";
import type { Move } from "../model/move.js";
import type { ScrambleKind } from "../model/terms.js";
import { scrambleCase } from "./drills.js";
import { randomOrientation } from "./scramble.js";
import { scramblerFor } from "./table.js";

const job = jobsIn("cube/scramblers/jobs");

export const caseScrambleJob = job("case scramble", (wanted: Case): Move[][] => [scrambleCase(wanted, randomInt)]);

export const scrambleJob = job(
  "scramble",
  async (
    { size, kind, count }: { size: number; kind: ScrambleKind; count: number },
    _,
    onProgress,
  ): Promise<Move[][]> => {
    const scrambles: Move[][] = [];
    while (scrambles.length < count) {
      onProgress({ done: scrambles.length, of: count });
      const moves = await scramblerFor(size, kind).scramble({ size, kind }, randomInt);
      scrambles.push(kind === "bld" ? [...moves, ...randomOrientation(size, randomInt)] : moves);
    }
    return scrambles;
  },
);
