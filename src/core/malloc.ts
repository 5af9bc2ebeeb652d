/**
 * glibc hands a large block back to the system as soon as it is freed, but then raises its idea of large to that
 * block's size. After a few files it would keep some 30 MB for good. A threshold that has been set stays as it is.
 */

import { createRequire } from "node:module";
import { familySync, GLIBC } from "detect-libc";

const LARGE_BYTES = 128 * 1024;
/** From glibc's `malloc.h`. */
const M_MMAP_THRESHOLD = -3;

/** For a process that we start. */
export const MALLOC_ENVIRONMENT = { MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: String(LARGE_BYTES) };

/** For this process, which a host may have started in any way. Other C libraries need no such setting. */
export function handBackLargeBlocks(): void {
  if (familySync() !== GLIBC) return;
  const koffi: typeof import("koffi") = createRequire(import.meta.url)("koffi");
  koffi.load("libc.so.6").func("int mallopt(int, int)")(M_MMAP_THRESHOLD, LARGE_BYTES);
}
