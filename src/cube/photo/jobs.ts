import { jobsIn } from "../../core/job.js";
import type { Reading } from "./reading.js";
import type { Sighting } from "./sighting.js";
import type { View } from "./view.js";

const job = jobsIn("cube/photo/jobs");

// Only the worker that scans pays for the image decoder and the rest.
export const sightJob = job("sight", async (file: Uint8Array): Promise<Sighting> => {
  const { sightCube } = await import("./find/sight.js");
  return sightCube(file);
});

export const readJob = job("read", async (views: readonly View[]): Promise<Reading> => {
  const { readCube } = await import("./read-cube.js");
  return readCube(views);
});
