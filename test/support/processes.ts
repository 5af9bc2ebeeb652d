import { readFileSync } from "node:fs";

/** These read Linux's /proc. */
export const canSeeProcesses = process.platform === "linux";

/** A process's children, and then theirs. */
export function descendantsOf(pid: number): number[] {
  const children = (readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? []).map(Number);
  return [...children, ...children.flatMap(descendantsOf)];
}

/** An orphan that has ended stays a zombie where nothing reaps it, as in a container. */
export function isRunning(pid: number): boolean {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
