/** A pool, as the puzzle that needs it describes it. Pools are apart so that slow work never holds up quick work. */
export interface PoolPlan {
  /** Its label in the metrics. */
  readonly name: string;
  /** Only a process gives all of its memory back, and only a thread can be hurried. */
  readonly runsIn: "thread" | "process";
  readonly workers: number;
  /** Workers that stay when there is no work. The others go after `idleMs`, or as soon as their memory is needed. */
  readonly keptWorkers: number;
  readonly idleMs: number;
  /** The memory of one worker, with its tables, as measured. A job may ask for more while it runs. */
  readonly megabytes: number;
  /** The jobs that may wait. Any more are told "busy" at once. */
  readonly queue: number;
  /** How long a user's job may wait for its turn. It allows for a full queue on a busy host. */
  readonly waitMs: number;
  /** How long a job may run, not counting the time that it waits for a core. */
  readonly deadlineMs: number;
}
