/** Whether another user is waiting for this worker, so that a job which only polishes its answer should stop. */
export type IsHurried = () => boolean;

export const unhurried: IsHurried = () => false;

/** How many of its parts a long job has finished. */
export interface Progress {
  readonly done: number;
  readonly of: number;
}

export type OnProgress = (progress: Progress) => void;

export const unwatched: OnProgress = () => undefined;

/** Work for another thread or process. Its input and output must survive being copied there and back. */
export interface Job<Input = unknown, Output = unknown> {
  /** The module that exports it, for a worker to import. */
  readonly module: string;
  readonly name: string;
  run(input: Input, isHurried: IsHurried, onProgress: OnProgress): Output | Promise<Output>;
}

/** Makes the jobs that a module exports. Its path is relative to `src`, with no file extension. */
export function jobsIn(
  path: string,
): <Input, Output>(name: string, run: Job<Input, Output>["run"]) => Job<Input, Output> {
  return (name, run) => ({ module: `#built/${path}`, name, run });
}

/** Shows that a worker can run. */
export const ping = jobsIn("core/job")("ping", (_: undefined): void => undefined);
