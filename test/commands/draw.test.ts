import { expect, it } from "vitest";
import { draw } from "../../src/cube/operations/draw.js";
import { drawCube } from "../../src/index.js";
import { cubeText } from "../../src/locales/index.js";
import { runCommand } from "../support/app.js";
import { named } from "../support/controls.js";

it("replies with the picture and a line, and Share only in private", async () => {
  const options = { moves: "R U", view: "3d", mask: "f2l" };
  const { image, alt } = await drawCube(options);
  expect((await runCommand("cube draw", options)).message).toEqual({
    content: "**3x3x3 after 2 moves · F2L (yellow base)**",
    files: [{ name: "cube.png", data: image, description: alt }],
    rows: [],
  });
  const { placement, message } = await runCommand("cube draw", { ...options, private: true });
  expect([placement, named(message, /./).label]).toEqual(["private", "Share"]);
});

it.each(["view", "order", "colour"])("names options as a Chinese Discord shows them, in the note on %s", (unused) => {
  const note = cubeText("zh").draw.unused[unused];
  const names = [...note.matchAll(/`(.+?)`/g)].map(([, name]) => name);
  expect(names).toContain(unused);
  for (const name of names) expect(note).toContain(`${draw.options[name].label("zh")[0]}（\`${name}\`）`);
});
