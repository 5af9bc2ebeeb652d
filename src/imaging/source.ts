import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import * as v from "valibot";
import { type Attachment, assertWithinLimit, type Receiver } from "../core/download.js";
import type { Job } from "../core/job.js";
import type { Label, Worded } from "../core/language.js";
import type { Option } from "../core/option.js";
import { reading } from "../core/option-kinds.js";
import type { PoolPlan } from "../core/pool.js";
import { TurnwiseError } from "../core/problem.js";
import type { Services } from "../core/services.js";
import { admit } from "./cost.js";

/** A file's path, its bytes, or a Discord attachment. */
export type ImageSource = string | Uint8Array | ArrayBuffer | Attachment;

/** One picture at a time, whatever it shows: decoding takes more memory than anything else. */
export const SCAN_POOL: PoolPlan = {
  name: "scan",
  runsIn: "process",
  workers: 1,
  keptWorkers: 0,
  idleMs: 20_000,
  megabytes: 45,
  queue: 15,
  waitMs: 30_000,
  deadlineMs: 15_000,
};

/** What a job takes to read a picture, once the decoder has given its own memory back. */
const READING_MEGABYTES = 30;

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

/** Runs a job on a picture's bytes. One that would cost too much is refused without waiting for a worker. */
export function scanWith<Output>(
  job: Job<Uint8Array, Output>,
  source: ImageSource,
  services: Services,
): Promise<Output> {
  return services.pool(SCAN_POOL).fetchAndRun(job, async (receiver) => {
    const input = await load(source, services, receiver);
    assertWithinLimit(input.length);
    return { input, megabytes: Math.max(admit(input).megabytes, READING_MEGABYTES) };
  });
}

async function load(source: ImageSource, services: Services, receiver: Receiver): Promise<Uint8Array> {
  if (typeof source === "string") return readImageFile(source, receiver);
  if ("url" in source) return services.download(source, receiver);
  return source instanceof ArrayBuffer ? new Uint8Array(source) : source;
}

async function readImageFile(path: string, receiver: Receiver): Promise<Uint8Array> {
  const unreadable = new TurnwiseError({ code: "bad-file", path, action: "read" });
  try {
    const file = await stat(path);
    if (!file.isFile()) throw unreadable;
    assertWithinLimit(file.size);
    for await (const chunk of createReadStream(path)) await receiver.add(chunk, file.size);
    return receiver.bytes();
  } catch (error) {
    throw error instanceof TurnwiseError ? error : unreadable;
  }
}
