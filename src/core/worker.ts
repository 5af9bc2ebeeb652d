import type { Job } from "./job.js";
import { type Problem, TurnwiseError } from "./problem.js";

export interface Task extends Pick<Job, "module" | "name"> {
  readonly input: unknown;
}

/** An error loses its class between threads, so a refusal travels as a value. */
export type Outcome<Output = unknown> = { value: Output } | { problem: Problem };

export default async function run({ module, name, input }: Task): Promise<Outcome> {
  const job = Object.values<Job>(await import(module)).find((exported) => exported.name === name);
  if (!job) throw new Error(`${module} exports no job named ${name}`);
  try {
    return { value: await job.run(input) };
  } catch (error) {
    if (error instanceof TurnwiseError) return { problem: error.problem };
    throw error;
  }
}
