import { type ChildProcess, fork, spawn } from "node:child_process";
import { existsSync, readlinkSync } from "node:fs";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { isMainThread } from "node:worker_threads";
import type { OnProgress, Progress } from "../job.js";
import { MALLOC_ENVIRONMENT } from "../malloc.js";
import { type Usage, usageOfProcess } from "./deadline.js";
import type { Outcome, Task, TaskResult, Worker } from "./worker.js";

export interface ProcessTask extends Task {
  /** The input is this many bytes on standard input. A message would copy them several times over. */
  readonly byteCount?: number;
}

export type ProcessReply = TaskResult | { progress: Progress };

/**
 * For work that takes much memory. In a thread, glibc would keep hundreds of megabytes of what it frees, and native
 * code could not be stopped at a deadline.
 */
export class ProcessWorker implements Worker {
  isLost = false;
  private onReply: ((reply: ProcessReply) => void) | undefined;

  private readonly program = launch(
    createRequire(import.meta.url).resolve("#built/core/workers/process-main"),
    ["--expose-gc", "--no-concurrent-array-buffer-sweeping", "--max-semi-space-size=2", "--heap-growing-percent=30"],
    { ...process.env, ...MALLOC_ENVIRONMENT },
  );

  private readonly ended = this.program.ended.then((error) => {
    this.isLost = true;
    this.onReply?.({ error });
  });

  constructor() {
    this.program.channel.on("message", (reply: ProcessReply) => this.onReply?.(reply));
  }

  run(task: Task, onSent: () => void, onProgress: OnProgress): Promise<Outcome> {
    const { channel, stdin, hold } = this.program;
    return new Promise<Outcome>((resolve, reject) => {
      this.onReply = (reply) => {
        if ("progress" in reply) onProgress(reply.progress);
        else if ("outcome" in reply) resolve(reply.outcome);
        else reject(reply.error);
      };
      hold(true);
      if (task.input instanceof Uint8Array) {
        channel.send({ ...task, input: undefined, byteCount: task.input.length } satisfies ProcessTask);
        stdin.write(task.input, onSent);
      } else channel.send(task);
    }).finally(() => hold(false));
  }

  usage(): Usage | undefined {
    const { pid } = this.program;
    return pid === undefined ? undefined : usageOfProcess(pid);
  }

  stop(): Promise<void> {
    this.program.hold(true);
    this.program.kill();
    return this.ended;
  }
}

/** A Node program with a message channel and a standard input. It keeps its parent alive only after `hold(true)`. */
interface Launched {
  readonly channel: Pick<ChildProcess, "send" | "on">;
  readonly stdin: Socket;
  readonly pid: number | undefined;
  /** Says why it has ended, once its memory is free. */
  readonly ended: Promise<Error>;
  hold(isHeld: boolean): void;
  kill(): void;
}

const SHELL = "/bin/sh";

/**
 * The shell ends at once, and leaves a supervisor in the background, which init adopts. That starts the program with
 * descriptor 4 as its input, and writes its id to descriptor 5. When 5 closes, it kills and reaps the program.
 */
const SUPERVISE = `(
  trap '' INT TERM PIPE
  "$@" <&4 4<&- 5<&- &
  exec 3<&- 4<&-
  echo $! >&5
  read _ <&5
  kill -9 $!
  wait
) &`;

/**
 * Only the thread that started a child can reap it, and a thread that is terminated runs no more code. So a worker
 * thread's programs are handed to init.
 */
function launch(file: string, execArgv: readonly string[], env: NodeJS.ProcessEnv): Launched {
  const launched = (isMainThread || !canHandToInit() ? asChild : underSupervisor)(file, execArgv, env);
  // A broken pipe means that the program has ended, which `ended` reports.
  launched.stdin.on("error", () => undefined).unref();
  return launched;
}

/** In a container, Node itself may be process 1, and it reaps nothing that it adopts. */
function canHandToInit(): boolean {
  if (!existsSync(SHELL)) return false;
  return !existsSync("/proc/1/exe") || readlinkSync("/proc/1/exe") !== process.execPath;
}

function asChild(file: string, execArgv: readonly string[], env: NodeJS.ProcessEnv): Launched {
  const child = fork(file, {
    execArgv: [...execArgv],
    env,
    serialization: "advanced",
    stdio: ["pipe", "ignore", "ignore", "ipc"],
  });
  const kill = (): void => void child.kill("SIGKILL");
  const reap = (): void => {
    child.ref();
    kill();
  };
  // A child in the middle of a task would not notice that its parent has gone.
  process.on("exit", kill);
  if (!isMainThread) process.on("beforeExit", reap);
  const ended = new Promise<Error>((resolve) => {
    child
      .on("error", resolve)
      .on("exit", (code, signal) => resolve(new Error(`The worker ended with ${signal ?? code}`)));
  }).finally(() => process.off("exit", kill).off("beforeExit", reap));
  child.channel?.unref();
  return {
    channel: child,
    stdin: child.stdin as Socket,
    pid: child.pid,
    ended,
    hold: (isHeld) => (isHeld ? child.ref() : child.unref()),
    kill,
  };
}

function underSupervisor(file: string, execArgv: readonly string[], env: NodeJS.ProcessEnv): Launched {
  const shell = spawn(SHELL, ["-c", SUPERVISE, "turnwise", process.execPath, ...execArgv, file], {
    env,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc", "pipe", "pipe"],
  });
  // A shell that cannot start closes its descriptors too.
  shell.on("error", () => undefined);
  const [stdin, lifeline] = shell.stdio.slice(4) as Socket[];
  const kill = (): void => void lifeline.end();
  let pid: number | undefined;
  lifeline.on("error", () => undefined).once("data", (line: Buffer) => (pid = Number(line.toString())));
  shell.on("disconnect", kill).channel?.unref();
  return {
    channel: shell,
    stdin,
    get pid() {
      return pid;
    },
    ended: new Promise((resolve) => lifeline.on("close", () => resolve(new Error("The worker ended")))),
    hold: (isHeld) => void (isHeld ? lifeline.ref() : lifeline.unref()),
    kill,
  };
}
