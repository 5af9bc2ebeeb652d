import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // One more than the cores, since many tests wait for a timer or a process.
    maxWorkers: availableParallelism() + 1,
    // No test mocks a module, so files can share their imports and the solvers' tables.
    isolate: false,
    tags: [
      { name: "slow", description: "Builds large tables, starts a process of its own, or waits out a timeout" },
      {
        name: "sweep",
        description: "Checks every case or fuzzes: a seeded sample with the slow tests, and all in exhaustive mode",
        timeout: 600_000,
      },
    ],
    projects: [
      { name: "node", include: ["test/**/*.test.ts"], exclude: ["test/browser/**"] },
      { name: "browser", include: ["test/browser/*.test.ts"] },
    ].map((project) => ({
      extends: true,
      // Not at the top: a project that extends this file loads it again, in the default mode.
      test: { ...project, provide: { isExhaustive: mode === "exhaustive" } },
    })),
  },
}));
