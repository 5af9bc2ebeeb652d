import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { lazy } from "./collections.js";
import type { Job } from "./job.js";
import { type Problem, TurnwiseError } from "./problem.js";

export interface Task extends Pick<Job, "module" | "name"> {
  readonly input: unknown;
  readonly sweep: boolean | undefined;
}

/** An error loses its class between threads, so a refusal travels as a value. */
export type Outcome<Output = unknown> = { value: Output } | { problem: Problem };

/** A worker takes no V8 flags, so the collector has to be asked for while it runs. */
const collector = lazy((): (() => void) => {
  setFlagsFromString("--expose-gc");
  return runInNewContext("gc");
});

export default async function run({ module, name, input, sweep }: Task): Promise<Outcome> {
  const job = Object.values<Job>(await import(module)).find((exported) => exported.name === name);
  if (!job) throw new Error(`${module} exports no job named ${name}`);
  try {
    return { value: await job.run(input) };
  } catch (error) {
    if (error instanceof TurnwiseError) return { problem: error.problem };
    throw error;
  } finally {
    if (sweep) setImmediate(collector());
  }
}
