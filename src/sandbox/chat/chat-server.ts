import type { EventEmitter } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { type Action, PEOPLE } from "../page/protocol.js";
import type { Discord } from "../server/discord.js";
import { readBytes } from "../server/request.js";
import { sendJson } from "../server/rest.js";
import { perform } from "./actions.js";
import type { BotProcess } from "./bot-process.js";
import { servePageFile } from "./page-files.js";
import { channelView } from "./view.js";
import { Visitor } from "./visitor.js";

/** Six of a phone's largest photos, in base64, and some to spare. */
const LARGEST_ACTION = 256 * 2 ** 20;
const UPDATE_DELAY_MS = 20;

/** Serves the chat page: its files, a stream of what a user sees, and what that user does. */
export class ChatServer {
  private bot?: BotProcess;

  constructor(private readonly discord: Discord) {}

  /** Lets the page show this bot's state, and restart it. */
  offerRestartOf(bot: BotProcess): void {
    this.bot = bot;
  }

  async serve(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = `${request.method} ${url.pathname}`;
    if (!isFromOwnPage(request)) response.writeHead(403).end();
    else if (route === "GET /chat/channel") this.stream(this.userOf(url), response);
    else if (route === "POST /chat/actions") await this.act(this.userOf(url), request, response);
    else await servePageFile(url.pathname, response);
  }

  private userOf({ searchParams }: URL): Visitor {
    const { name = PEOPLE[0], locale } = Object.fromEntries(searchParams);
    return new Visitor(this.discord, name, locale);
  }

  private async act(user: Visitor, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const action: Action = JSON.parse(String(await readBytes(request, LARGEST_ACTION)));
    sendJson(response, 200, await perform(user, action, this.bot));
  }

  private stream(user: Visitor, response: ServerResponse): void {
    const sources: (EventEmitter | undefined)[] = [this.discord.messages, this.discord.registry, this.bot];
    let timer: NodeJS.Timeout | undefined;
    const send = (): void => {
      timer = undefined;
      response.write(`data: ${JSON.stringify(channelView(user, this.bot?.state))}\n\n`);
    };
    const sendSoon = (): void => {
      timer ??= setTimeout(send, UPDATE_DELAY_MS);
    };
    for (const source of sources) source?.on("change", sendSoon);
    response.on("close", () => {
      for (const source of sources) source?.off("change", sendSoon);
      clearTimeout(timer);
    });
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    send();
  }
}

/** Keeps other sites in the same browser out, whether they post here or point their own name at 127.0.0.1. */
function isFromOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}
