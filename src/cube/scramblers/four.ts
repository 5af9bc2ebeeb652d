import type { Move } from "../model/move.js";
import { parseMoves } from "../notation/read.js";

/** A random-state 4x4x4 scramble. `cubing` is loaded on first use: its tables take seconds and much memory. */
export async function scrambleFour(): Promise<Move[]> {
  const [{ randomScrambleForEvent }, { setSearchDebug }] = await Promise.all([
    import("cubing/scramble"),
    import("cubing/search"),
  ]);
  setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
  return parseMoves((await randomScrambleForEvent("444")).toString(), 4);
}
