/** @module-tag slow */
import { expect, it } from "vitest";
import { labelsOf, sharedBot, withoutSpoilers } from "../support/bot.js";
import { SCRAMBLE } from "../support/cubes.js";
import { readGif } from "../support/gif.js";

const world = sharedBot();
const filesOf = ({ attachments }) => attachments.map(({ name, contentType, spoiler }) => [name, contentType, spoiler]);

it("plays a hidden solution for a bystander, who shares it, still hidden, and goes on to the next stage", async () => {
  const [ann, bo] = [world.standIn.user({ name: "Ann" }), world.standIn.user({ name: "Bo" })];
  const { message: solution } = await ann.command("cube solve", { scramble: SCRAMBLE, method: "cfop", spoiler: true });
  const { message: player } = await bo.press(solution, "Play");
  const { message: shared } = await bo.press(player, "Share");
  expect([player.ephemeral, shared.ephemeral]).toEqual([true, false]);
  expect(filesOf(shared)).toEqual([["SPOILER_cube.gif", "image/gif", true]]);
  expect(shared.attachments[0].bytes.equals(player.attachments[0].bytes)).toBe(true);
  expect(withoutSpoilers(shared)).not.toContain("`");

  await world.restart();
  const { message: next } = await bo.press(shared, "Next");
  expect([next.id, filesOf(next)]).toEqual([shared.id, filesOf(player)]);
  expect(next.content).toMatch(/^-# Shared by .*\n.*\n\|\|Stage 2 of/);
  expect(labelsOf(next)).not.toContain("Share");
});

it("animates a compass in place of its picture", async () => {
  const options = { puzzle: "9/3/ccw 11/1/cw 1/2/cw usual", animate: true };
  const { message } = await world.standIn.user({ name: "Ann" }).command("compass solve", options);
  expect(filesOf(message)).toEqual([["compass.gif", "image/gif", false]]);
  expect((await readGif(message.attachments[0].bytes)).pages).toBeGreaterThan(5 * 6);
});
