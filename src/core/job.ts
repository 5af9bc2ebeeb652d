/** Work for another thread. Its input and output must survive being copied between threads. */
export interface Job<Input = unknown, Output = unknown> {
  /** The module that exports it, for a worker to import. */
  readonly module: string;
  readonly name: string;
  run(input: Input): Output | Promise<Output>;
}

/** Makes the jobs that a module exports. Its path starts under `src`, and has no ending. */
export function jobsIn(
  path: string,
): <Input, Output>(name: string, run: Job<Input, Output>["run"]) => Job<Input, Output> {
  return (name, run) => ({ module: `#built/${path}`, name, run });
}

/** Shows that a worker can run. */
export const ping = jobsIn("core/job")("ping", (_: undefined): void => undefined);
