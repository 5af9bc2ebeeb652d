/** Runs the examples of docs/library.md. A line such as `total; // 5` there is an assertion. */

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import * as library from "../../src/index.js";
import { cubeAfter } from "../support/cubes.js";
import { photosOf } from "../support/photos.js";
import { drawScreenshot, parseRings } from "../support/screenshots.js";

const page = await readFile(new URL("../../docs/library.md", import.meta.url), "utf8");
const EXAMPLES = page
  .split(/^### /m)
  .flatMap((section) => [...section.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [section.split("\n")[0], code]));

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "turnwise-manual-"));
  const photos = await photosOf(cubeAfter("R U F2"));
  await Promise.all(photos.map((photo, index) => writeFile(join(folder, `${index + 1}.jpg`), photo)));
  await writeFile(join(folder, "compass.png"), await drawScreenshot({ rings: parseRings("9/3/ccw 11/1/cw 1/2/cw") }));
});
afterAll(() => rm(folder, { recursive: true }));

it.each(EXAMPLES)("gives what the manual shows for %s", async (_, code) => {
  expect.hasAssertions();
  const body = code
    .replace(/^(.+); \/\/ (.+)$/gm, "expect($1).toEqual($2);")
    .replace(/"([\w-]+\.(?:jpg|png))"/g, (_, name) => JSON.stringify(join(folder, name)));
  const scope = { ...library, expect, writeFile };
  await new Function(...Object.keys(scope), `return (async () => {${body}})()`)(...Object.values(scope));
});

it("has an example for each function", () => {
  const functions = Object.keys(library).filter((name) => /^[a-z]/.test(name));
  expect(EXAMPLES.map(([heading]) => heading)).toEqual(expect.arrayContaining(functions));
});
