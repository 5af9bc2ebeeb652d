import { jobsIn } from "../../core/job.js";
import type { Alternative, Stated } from "./reading.js";
import type { Detection, View } from "./view.js";

const job = jobsIn("cube/photo/jobs");

// Only the worker that scans pays for the image decoder and the rest.
export const detectJob = job("detect", async (file: Uint8Array): Promise<Detection> => {
  const { detectCube } = await import("./find/detect.js");
  return detectCube(file);
});

export const readJob = job(
  "read",
  async ({ views, stated }: { views: readonly View[]; stated: Stated }): Promise<Alternative[]> => {
    const { readAlternatives } = await import("./alternatives.js");
    return readAlternatives(views, stated);
  },
);
