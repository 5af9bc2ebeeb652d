import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { NodeProcess } from "../../bench/process.js";
import { TURNWISE } from "./bot.js";
import { ChatPage, launchBrowser, PHONE } from "./browser.js";

/** Hands each test of a file the page of a new sandbox, which must end without an error. */
export function chatForEachTest(onOpen: (chat: ChatPage, sandbox: NodeProcess) => void, viewport = PHONE, env = {}) {
  let browser: Browser;
  let sandbox: NodeProcess;
  let chat: ChatPage;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    sandbox = new NodeProcess([TURNWISE, "sandbox"], { env });
    chat = await ChatPage.open(browser, await sandbox.printed(/http:\S+/), viewport);
    onOpen(chat, sandbox);
  });
  afterEach(async () => {
    await chat.close();
    expect([await sandbox.stop(), sandbox.stderr, chat.errors]).toEqual([0, "", []]);
  });
}
