import { expect, it } from "vitest";
import type { ChatPage } from "../support/browser.js";
import { chatForEachTest } from "../support/chat.js";

let chat: ChatPage;
chatForEachTest((opened) => {
  chat = opened;
});

it.each([
  { width: 360, height: 560 },
  { width: 1280, height: 560 },
])("the sign of an update covers nothing of a stepper at a width of $width", async (viewport) => {
  await chat.page.setViewportSize(viewport);
  await chat.send("/cube solve scramble:R U F2 D' L B method:beginner");
  await chat.press("Step through");
  const main = chat.page.getByRole("main");
  await main.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  const room = await main.boundingBox();
  await chat.press("Next");
  await expect.poll(() => chat.signs.allInnerTexts()).toEqual(["1 message updated"]);
  await chat.screenshot(`sign-${viewport.width}`);
  const sign = await chat.signs.boundingBox();
  expect(sign.y + sign.height).toBeLessThanOrEqual(room.y);
  expect(await main.boundingBox()).toEqual(room);
});
