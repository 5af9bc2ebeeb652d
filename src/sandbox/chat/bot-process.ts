import { type ChildProcess, fork } from "node:child_process";
import { EventEmitter } from "node:events";
import type { BotState } from "../page/protocol.js";

/** The bot stops within 25 s, unless it is stuck. */
const STOP_MS = 27_000;

/**
 * The sandbox's bot, in a process of its own so that a restart keeps nothing of its memory. The program is first sent
 * `config`. It must send a message once it is online, and wind down at the next message that it gets. It must also end
 * at once when it is disconnected, which is its only sign that the sandbox was killed.
 */
export class BotProcess extends EventEmitter<{ change: []; died: [cause: string] }> {
  state: BotState = "offline";
  private running?: { child: ChildProcess; ended: Promise<unknown> };
  private restarting?: Promise<void>;
  private isClosed = false;

  constructor(
    private readonly program: URL,
    private readonly config: object,
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** Resolves once a new process is online, or has died. A call made meanwhile joins the same restart. */
  restart(): Promise<void> {
    this.restarting ??= this.replace().finally(() => {
      this.restarting = undefined;
    });
    return this.restarting;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.stop(), this.restarting]);
  }

  private async replace(): Promise<void> {
    this.become("starting");
    await this.stop();
    if (!this.isClosed) await this.start();
  }

  private start(): Promise<unknown> {
    // discord.js looks for a token in the environment by itself, and a flag such as --env-file could put one there.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^DISCORD_/i.test(name)));
    const child = fork(this.program, { env, execArgv: [], stdio: ["ignore", "inherit", "inherit", "ipc"] });
    const isCurrent = (): boolean => this.running?.child === child;
    const ended = new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(message)).on("exit", (code, signal) => resolve(signal ?? `${code}`));
    }).then((cause) => {
      if (!isCurrent()) return;
      this.running = undefined;
      this.become("offline");
      this.emit("died", cause);
    });
    const online = new Promise((resolve) => child.once("message", resolve)).then(() => {
      if (isCurrent()) this.become("online");
    });
    this.running = { child, ended };
    tell(child, this.config);
    return Promise.race([online, ended]);
  }

  /** Lets the replies under way finish. It sends a message, because on Windows every signal kills. */
  private async stop(): Promise<void> {
    if (!this.running) return;
    const { child, ended } = this.running;
    this.running = undefined;
    const timer = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
    tell(child, { stop: true });
    await ended;
    clearTimeout(timer);
  }

  private become(state: BotState): void {
    this.state = state;
    this.emit("change");
  }
}

/** A message that can't be sent means that the process has ended, which is reported anyway. */
function tell(child: ChildProcess, message: object): void {
  if (child.connected) child.send(message, () => undefined);
}
