import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { NodeProcess, type ProcessOptions } from "../../bench/process.js";
import type { Action, Outcome } from "../../src/sandbox/page/protocol.js";
import { standInForTest, TURNWISE } from "../support/bot.js";
import { canSeeProcesses, descendantsOf, isRunning } from "../support/processes.js";

const TURN: Action = { kind: "command", path: "cube turn", values: { moves: "R U" } };
const RESTART: Action = { kind: "restart" };

function spawnSandbox(options?: ProcessOptions) {
  const sandbox = new NodeProcess([TURNWISE, "sandbox"], options);
  onTestFinished(async () => void (await sandbox.stop()));
  return { sandbox, processes: () => descendantsOf(sandbox.child.pid) };
}

async function openSandbox(options?: ProcessOptions) {
  const { sandbox, processes } = spawnSandbox(options);
  const url = await sandbox.printed(/http:\S+/);
  const act = async (action: Action): Promise<Outcome> =>
    (await fetch(`${url}chat/actions`, { method: "POST", body: JSON.stringify(action) })).json();
  const press = async ({ channel }: Outcome, label: string) => {
    const { id, rows } = channel.messages.at(-1);
    const outcome = await act({
      kind: "press",
      messageId: id,
      customId: rows.flat().find((each) => each.label === label).custom_id,
    });
    return outcome.channel.messages.at(-1);
  };
  const state = async () => (await act({ kind: "say", text: "Anyone there?", files: [] })).channel.bot;
  return { sandbox, processes, act, press, state };
}

describe.skipIf(!canSeeProcesses)("the sandbox's bot", { tags: "slow" }, () => {
  it("restarts as one new process, which answers the old one's buttons, and turns a command away meanwhile", async () => {
    const { sandbox, processes, act, press, state } = await openSandbox();
    const before = await act(TURN);
    // Held still, the old process can't finish stopping.
    const [old] = processes();
    process.kill(old, "SIGSTOP");
    const restarts = [act(RESTART), act(RESTART)];
    await expect.poll(state).toBe("starting");
    expect((await act(TURN)).failure).toEqual({ reachedBot: false, reason: expect.stringContaining("was starting") });
    process.kill(old, "SIGCONT");
    const after = (await Promise.all(restarts)).map(({ channel }) => [channel.bot, channel.messages[0]]);
    expect(after).toEqual(Array(2).fill(["online", before.channel.messages[0]]));
    expect([isRunning(old), processes().length]).toEqual([false, 1]);
    expect((await press(before, "Step through")).content).toContain("2 moves");
    expect([await sandbox.stop(), sandbox.stderr]).toEqual([0, ""]);
  });

  it("finishes a reply that is under way first", async () => {
    const { processes, act } = await openSandbox();
    const playing = act({ ...TURN, values: { moves: "R U", animate: true } });
    await expect.poll(() => processes().length, { interval: 5 }).toBeGreaterThan(1);
    await act(RESTART);
    const { failure, channel } = await playing;
    expect([failure, channel.messages[0].attachments.at(-1).name]).toEqual([undefined, expect.stringMatching(/gif$/)]);
  });

  it("is reported when it dies, and can be started again", async () => {
    const { sandbox, processes, act, state } = await openSandbox();
    process.kill(processes()[0], "SIGKILL");
    await expect.poll(state).toBe("offline");
    expect((await act(TURN)).failure.reason).toContain("was offline");
    await act(RESTART);
    expect((await act(TURN)).failure).toBeUndefined();
    expect(sandbox.stderr).toBe("The sandbox's bot has stopped (SIGKILL): start it again from the page.\n");
  });

  it.each(["env", "envFile"])("takes PRIVACY_URL from %s, and nothing of Discord's", async (source) => {
    const real = await standInForTest();
    const env = {
      DISCORD_TOKEN: real.token,
      DISCORD_API_URL: real.apiUrl,
      DISCORD_GUILD_ID: "not even valid",
      DISCORD_PUBLIC_KEY: real.publicKey,
      PRIVACY_URL: "https://example.com/privacy",
    };
    const lines = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const { processes, act, press } = await openSandbox(source === "env" ? { env } : { envFile: lines.join("\n") });
    if (source === "env") await act(RESTART);
    const page = await press(await act({ kind: "command", path: "cube help", values: {} }), "Privacy");
    expect(page.rows).toMatchObject([[{ url: env.PRIVACY_URL }]]);
    expect(readFileSync(`/proc/${processes()[0]}/environ`, "utf8")).not.toContain("DISCORD");
    expect(real.requests).toEqual([]);
  });

  describe.each([
    ["SIGINT", 0],
    ["SIGTERM", 0],
    ["SIGKILL", null],
  ] as const)("leaves no process after %s", (signal, exitCode) => {
    async function expectCleanEnd({ sandbox, processes }: ReturnType<typeof spawnSandbox>) {
      const started = processes();
      sandbox.child.kill(signal);
      // Ctrl-C reaches every process of the terminal's.
      if (signal === "SIGINT") for (const pid of started) process.kill(pid, signal);
      expect(await sandbox.exited).toBe(exitCode);
      // The bot of a killed sandbox may notice its gateway go first.
      expect(sandbox.stderr).toMatch(signal === "SIGKILL" ? /^(.*gateway lost.*\n)?$/ : /^$/);
      await expect.poll(() => started.filter(isRunning)).toEqual([]);
    }

    it("with a worker running", async () => {
      const opened = await openSandbox();
      await opened.act({ ...TURN, values: { moves: "R", animate: true } });
      expect(opened.processes().length).toBeGreaterThan(1);
      await expectCleanEnd(opened);
    });

    it("while it starts", async () => {
      const spawned = spawnSandbox();
      await expect.poll(spawned.processes, { interval: 5 }).toHaveLength(1);
      await expectCleanEnd(spawned);
    });
  });
});
