import { jobsIn } from "../../core/job.js";
import type { Reading } from "./reading.js";

export const scanJob = jobsIn("compass/scan/jobs")("scan", async (bytes: Uint8Array): Promise<Reading> => {
  // Only the worker that scans pays for the image decoder.
  const { scanScreenshot } = await import("./scan.js");
  return scanScreenshot(bytes);
});
