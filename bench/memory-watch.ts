import { readFileSync } from "node:fs";

const SAMPLE_MS = 5;

function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    // A worker process may end at any time.
    return "";
  }
}

function megabytesOf(pid: number | string, field: "VmRSS" | "VmHWM"): number {
  return (1024 * Number(new RegExp(`${field}:\\s+(\\d+)`).exec(read(`${pid}/status`))?.[1] ?? 0)) / 1e6;
}

/** The peak resident memory of a process, on Linux. */
export class MemoryWatch {
  /** With its worker processes. Pages that they share, such as Node's own code, count once for each. */
  withWorkers = 0;
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS);

  constructor(private readonly pid: number) {
    if (this.alone === 0) throw new Error("This benchmark reads memory from Linux's /proc");
  }

  get alone(): number {
    return megabytesOf(this.pid, "VmHWM");
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private sample(): void {
    const { pid } = this;
    let total = megabytesOf(pid, "VmRSS");
    for (const child of read(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []) {
      // Until it starts its own program, a child shows its parent's memory.
      if (read(`${child}/cmdline`) !== read(`${pid}/cmdline`)) total += megabytesOf(child, "VmRSS");
    }
    this.withWorkers = Math.max(this.withWorkers, total, this.alone);
  }
}
