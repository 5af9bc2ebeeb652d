import { expect, it } from "vitest";
import { cubeText, privacyText } from "../../src/locales/index.js";
import { type ChatPage, SMALL_PHONE } from "../support/browser.js";
import { chatForEachTest } from "../support/chat.js";
import { cubeAfter, SCRAMBLE } from "../support/cubes.js";
import { asUploads, photosOf } from "../support/photos.js";

let chat: ChatPage;
chatForEachTest(
  (opened) => {
    chat = opened;
  },
  SMALL_PHONE,
  { PRIVACY_URL: "https://example.com/privacy" },
);

it.each([
  ["en", "en-US"],
  ["zh", "zh-CN"],
] as const)("every page of the help fits a small phone in %s", async (language, locale) => {
  const { start, check, ...pages } = cubeText(language).help.buttons;
  const expectFit = async (name: string) => {
    await chat.screenshot(`help-${language}-${name}`);
    const [message, room] = await Promise.all(
      [chat.lastMessage, chat.page.getByRole("main")].map((part) => part.boundingBox()),
    );
    expect(message.height, name).toBeLessThanOrEqual(room.height);
  };
  await chat.switchLanguage(locale);
  await chat.send("/cube help");
  await expectFit("start");
  for (const [name, label] of Object.entries(pages)) {
    await chat.press(new RegExp(`^\\P{L}*${label}$`, "u"));
    await expectFit(name);
    await chat.press(start);
  }
  await chat.press(privacyText(language).button);
  await expectFit("privacy");
  expect(await chat.lastMessage.getByRole("link").getAttribute("href")).toBe("https://example.com/privacy");
  await chat.send("/compass help");
  await chat.lastMessage.locator(".action-row").scrollIntoViewIfNeeded();
  await chat.screenshot(`help-${language}-compass`);
});

it("someone else learns from a shared help, with photos, and leaves it as it was", async () => {
  await chat.send("/cube help");
  await chat.press("Share");
  const shared = await chat.text();
  await chat.switchUser("User 2");
  await chat.press(/Learn$/);
  await chat.press(/Photos$/);
  await chat.fillForm({ Photos: asUploads(await photosOf(cubeAfter(SCRAMBLE))) });
  await chat.screenshot("help-lesson");
  expect(await chat.text()).toMatch(/cross/i);
  expect(await chat.text(chat.messages.first())).toBe(shared);
});
