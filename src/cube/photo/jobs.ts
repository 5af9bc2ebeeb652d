import { jobsIn } from "../../core/job.js";
import type { Sighting } from "./sighting.js";

const job = jobsIn("cube/photo/jobs");

// Only the worker that scans pays for the image decoder and the rest.
export const sightJob = job("sight", async (file: Uint8Array): Promise<Sighting> => {
  const { sightCube } = await import("./find/sight.js");
  return sightCube(file);
});
