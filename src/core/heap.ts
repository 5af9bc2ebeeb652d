import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { lazy } from "./collections.js";

/** V8 sizes its heap by the machine. Under a flood it would let 70 MB more garbage pile up than the budget allows for. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
}

/** The program is started with no V8 flags, so the collector has to be asked for while it runs. */
const collector = lazy((): ((options: { type: "minor" }) => void) => {
  setFlagsFromString("--expose-gc");
  return runInNewContext("gc");
});

export function collectYoungGarbage(): void {
  collector()({ type: "minor" });
}
