import { readFile, stat } from "node:fs/promises";
import * as v from "valibot";
import { type Attachment, assertWithinLimit } from "../core/download.js";
import type { Job } from "../core/job.js";
import type { Label, Worded } from "../core/language.js";
import type { Option } from "../core/option.js";
import { reading } from "../core/option-kinds.js";
import type { PoolPlan } from "../core/pool.js";
import { TurnwiseError } from "../core/problem.js";
import type { Services } from "../core/services.js";

/** A file's path, its bytes, or a Discord attachment. */
export type ImageSource = string | Uint8Array | ArrayBuffer | Attachment;

/** One picture at a time, whatever it shows: decoding takes more memory than anything else. */
export const SCAN_POOL: PoolPlan = {
  name: "scan",
  threads: 1,
  keptThreads: 0,
  idleMs: 20_000,
  deadlineMs: 15_000,
  queue: 4,
  sweeps: true,
};

const attachment = v.object({ url: v.string(), size: v.nullish(v.number(), 0) });
const readSource = reading(v.union([v.string(), v.instance(Uint8Array), v.instance(ArrayBuffer), attachment]), [
  "string",
  "Uint8Array",
  "ArrayBuffer",
  "{ url }",
]);

/** A picture. An attachment that is declared too large is refused before it is fetched. */
export function imageOption(label: Worded<Label>, describeAsPath: Worded): Option<ImageSource | undefined> {
  return {
    label,
    prompt: { kind: "file", describeAsPath },
    read(given, name) {
      const source = readSource(given, name);
      if (typeof source === "object" && "url" in source) assertWithinLimit(source.size);
      return source;
    },
  };
}

/** Runs a job on a picture's bytes. */
export function scanWith<Output>(
  job: Job<Uint8Array, Output>,
  source: ImageSource,
  services: Services,
): Promise<Output> {
  return services.pool(SCAN_POOL).fetchAndRun(job, () => bytesOf(source, services));
}

async function bytesOf(source: ImageSource, services: Services): Promise<Uint8Array> {
  const bytes = await load(source, services);
  assertWithinLimit(bytes.length);
  return bytes;
}

async function load(source: ImageSource, services: Services): Promise<Uint8Array> {
  if (typeof source === "string") return readImageFile(source);
  if ("url" in source) return services.download(source);
  return source instanceof ArrayBuffer ? new Uint8Array(source) : source;
}

async function readImageFile(path: string): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw new TurnwiseError({ code: "bad-file", path, action: "read" });
  };
  const file = await stat(path).catch(unreadable);
  if (!file.isFile()) unreadable();
  assertWithinLimit(file.size);
  return readFile(path).catch(unreadable);
}
