import { createRequire } from "node:module";

/** Loaded with `require`, which takes half the time of `import` and 7 MB less. */
export const kysely: typeof import("kysely") = createRequire(import.meta.url)("kysely");
