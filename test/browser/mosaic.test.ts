import type { Locator } from "playwright-core";
import sharp from "sharp";
import { expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { drawCompass } from "../../src/index.js";
import { type ChatPage, DESKTOP, PHONE } from "../support/browser.js";
import { chatForEachTest } from "../support/chat.js";
import { SCRAMBLE } from "../support/cubes.js";

let chat: ChatPage;
chatForEachTest((opened) => {
  chat = opened;
});

const COMPASS = "5/2/ccw 11/1/cw 1/2/cw im,io,mo";
const SCREENS = Object.entries({ phone: PHONE, desktop: DESKTOP });

/** Green, between a red strip at its left and another at its right. */
const edged = await sharp({ create: { width: 880, height: 600, channels: 3, background: "lime" } })
  .extend({ left: 40, right: 40, background: "red" })
  .png()
  .toBuffer();
const uploads = (count: number, bytes: Uint8Array = edged, prefix = "") =>
  range(count).map((index) => ({ name: `${prefix}${index}.png`, bytes }));

const pictures = () => chat.lastMessage.getByRole("img").all();
const boxes = async () => Promise.all((await pictures()).map((picture) => picture.boundingBox()));

async function showsItsEdges(picture: Locator) {
  await picture.evaluate((image) => image.decode());
  const { data, info } = await sharp(await picture.screenshot())
    .raw()
    .toBuffer({ resolveWithObject: true });
  const isRedAt = (x: number) => data[info.channels * ((info.height >> 1) * info.width + x)] > 200;
  return isRedAt(4) && isRedAt(info.width - 5);
}

it("shows a lone picture whole, and crops a pair: tall on a phone, and square on a desktop", async () => {
  const shapes = [];
  for (const [screen, viewport] of SCREENS) {
    await chat.page.setViewportSize(viewport);
    await chat.send("One", ...uploads(1), { name: "notes.txt", bytes: Buffer.from("Not a picture") });
    expect(await Promise.all((await pictures()).map(showsItsEdges))).toEqual([true]);
    await chat.send("Two", ...uploads(2));
    for (const picture of await pictures()) expect(await showsItsEdges(picture)).toBe(false);
    shapes.push(...(await boxes()).map(({ width, height }) => (width / height).toFixed(1)));

    await chat.send("Two compasses", ...uploads(2, (await drawCompass({ puzzle: COMPASS })).image));
    await chat.screenshot(`mosaic-pair-${screen}`);
  }
  expect(shapes).toEqual(["0.7", "0.7", "1.0", "1.0"]);
});

it("lays out three to ten pictures in Discord's rows", async () => {
  await chat.page.setViewportSize(DESKTOP);
  const layouts = [];
  for (const count of range(11).slice(3)) {
    await chat.send(`${count} pictures`, ...uploads(count));
    const tiles = await boxes();
    const tops = [...new Set(tiles.map(({ y }) => y))];
    layouts.push(tops.map((top) => tiles.filter(({ y }) => y === top).length).join("+"));
    expect(Math.max(...tiles.map(({ x, width }) => x + width)) - tiles[0].x).toBeCloseTo(550, 0);
    await chat.screenshot(`mosaic-${count}`);
  }
  expect(layouts).toEqual(["2+1", "2+2", "2+3", "3+3", "1+3+3", "2+3+3", "3+3+3", "1+3+3+3"]);
});

it("covers each tile of a spoiler, and crops it once it is revealed", async () => {
  await chat.send("Hidden", ...uploads(2, edged, "SPOILER_"));
  expect(await pictures()).toEqual([]);
  await chat.screenshot("mosaic-spoilers");
  await chat.revealSpoilers();
  for (const picture of await pictures()) expect(await showsItsEdges(picture)).toBe(false);
  expect((await boxes()).map(({ width, height }) => (width / height).toFixed(1))).toEqual(["0.7", "0.7"]);
});

it.each(SCREENS)(
  "shows the bot's animations and its sheet of big scrambles whole on a %s",
  async (screen, viewport) => {
    await chat.page.setViewportSize(viewport);
    for (const [name, line] of Object.entries({
      compass: `/compass solve puzzle:${COMPASS} animate:True`,
      turn: `/cube turn moves:${SCRAMBLE} animate:True`,
      case: "/cube case name:T perm animate:True",
      scrambles: "/cube scramble size:7 count:5",
    })) {
      await chat.send(line);
      await chat.screenshot(`whole-${name}-${screen}`);
      const [picture, ...others] = await pictures();
      expect(others, line).toEqual([]);
      const { x, width, height } = await picture.boundingBox();
      const shape = await picture.evaluate((image) => image.naturalWidth / image.naturalHeight);
      expect(width / height, line).toBeCloseTo(shape, 1);
      expect(x + width, line).toBeLessThanOrEqual(viewport.width);
    }
  },
);
