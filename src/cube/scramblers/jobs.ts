import { randomInt } from "node:crypto";
import { jobsIn } from "../../core/job.js";
import type { Move } from "../model/move.js";
import type { ScrambleKind } from "../model/terms.js";
import { randomOrientation } from "./scramble.js";
import { scramblerFor } from "./table.js";

export const scrambleJob = jobsIn("cube/scramblers/jobs")(
  "scramble",
  async ({ size, kind, count }: { size: number; kind: ScrambleKind; count: number }): Promise<Move[][]> => {
    const scrambles: Move[][] = [];
    while (scrambles.length < count) {
      const moves = await scramblerFor(size, kind).scramble({ size, kind }, randomInt);
      scrambles.push(kind === "bld" ? [...moves, ...randomOrientation(size, randomInt)] : moves);
    }
    return scrambles;
  },
);
