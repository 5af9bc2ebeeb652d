import type { Job, OnProgress } from "../job.js";
import type { Problem } from "../problem.js";
import type { Usage } from "./deadline.js";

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

/**
 * Replies come first when they compete with a worker for a core. On a busy host a worker still gets two thirds of what
 * any other program does, where at 10 it would get a ninth.
 */
export const NICENESS = 2;

export interface Task extends Pick<Job, "module" | "name"> {
  readonly input: unknown;
  /** The memory that it was granted, beyond its worker's own. */
  readonly megabytes: number;
}

/** An error loses its class on the way, so a refusal travels as a value. */
export type Outcome<Output = unknown> = { value: Output } | { problem: Problem };

/** A thread or a process that runs one task at a time. While idle, it does not keep the program alive. */
export interface Worker {
  readonly isLost: boolean;
  /**
   * Rejects when the worker dies or the task throws. A process calls `onSent` once it has its own copy of input bytes.
   * Only a process tells of its progress: a thread's tasks are short.
   */
  run(task: Task, onSent: () => void, onProgress: OnProgress): Promise<Outcome>;
  /** Undefined where the system does not tell, or not yet. */
  usage(): Usage | undefined;
  /** Tells the task under way that another user is waiting. */
  hurry?(): void;
  /** Ends it, whatever it is doing. Resolves when its memory is free. */
  stop(): Promise<void>;
}
