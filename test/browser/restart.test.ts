import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import type { NodeProcess } from "../../bench/process.js";
import { pageText } from "../../src/locales/index.js";
import { type ChatPage, DESKTOP, SMALL_PHONE } from "../support/browser.js";
import { sandboxForEachTest } from "../support/chat.js";
import { canSeeProcesses, descendantsOf } from "../support/processes.js";

let chat: ChatPage;
let sandbox: NodeProcess;
sandboxForEachTest((...opened) => {
  [chat, sandbox] = opened;
});

const botPid = () => descendantsOf(sandbox.child.pid)[0];
const shown = () => expect.poll(() => chat.botButton.textContent());

describe.skipIf(!canSeeProcesses).each([
  ["en-US", SMALL_PHONE, pageText("en"), "Step through", "Not sent"],
  ["zh-CN", DESKTOP, pageText("zh"), "逐步演示", "没有发送"],
] as const)("in %s at %j", (locale, viewport, words, stepThrough, notSent) => {
  it("the bot restarts, dies and starts again, and its old button works", async () => {
    const screenshot = (name: string) => chat.screenshot(`restart-${locale}-${viewport.width}-${name}`);
    const status = chat.page.getByRole("status");
    await chat.page.setViewportSize(viewport);
    await chat.switchLanguage(locale);
    await chat.send("/cube turn moves:R U");
    await shown().toBe(words.online + words.restart);
    await screenshot("online");
    const [button, theme] = await Promise.all([
      chat.botButton.boundingBox(),
      chat.page.locator("#theme").boundingBox(),
    ]);
    expect(button.y).toBe(theme.y);

    // Held still, the old process can't finish stopping.
    const first = botPid();
    process.kill(first, "SIGSTOP");
    await chat.botButton.click();
    await shown().toBe(words.starting + words.restart);
    expect([await chat.botButton.isDisabled(), await status.innerText()]).toEqual([
      true,
      expect.stringContaining(words.botStarting),
    ]);
    await chat.composer.fill("/cube turn moves:F");
    await chat.composer.press("Enter");
    await expect.poll(() => chat.notice.innerText()).toContain(notSent);
    expect(await chat.composer.inputValue()).toBe("/cube turn moves:F");
    await screenshot("starting");
    process.kill(first, "SIGCONT");
    await chat.settled();
    await shown().toBe(words.online + words.restart);
    expect([botPid() === first, await status.textContent()]).toEqual([false, ""]);
    await chat.press(stepThrough);
    expect(await chat.messages.count()).toBe(2);

    process.kill(botPid(), "SIGKILL");
    await shown().toBe(words.stopped + words.start);
    expect(await status.innerText()).toContain(words.botStopped);
    await chat.composer.fill("");
    await screenshot("offline");
    await chat.botButton.click();
    await chat.settled();
    await chat.press(stepThrough, chat.messages.first());
    expect(await chat.messages.count()).toBe(3);
    expect(sandbox.stderr).toContain("has stopped (SIGKILL)");
    sandbox.stderr = "";
  });
});

it.skipIf(!canSeeProcesses)("another page can't restart the bot", async () => {
  const other = createServer((_, response) => response.end("Another page")).listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const [actions, pid] = [`${chat.page.url()}chat/actions`, botPid()];
  await chat.page.goto(`http://127.0.0.1:${other.address().port}/`);
  for (const referrerPolicy of ["origin", "no-referrer"] as const) {
    const answered = chat.page.waitForResponse(actions);
    const request = { method: "POST", mode: "no-cors", referrerPolicy, body: '{"kind":"restart"}' } as const;
    await chat.page.evaluate(([url, init]) => fetch(url, init).then(() => {}), [actions, request] as const);
    expect((await answered).status()).toBe(403);
  }
  expect(botPid()).toBe(pid);
});
