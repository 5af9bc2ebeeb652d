import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { APIApplicationCommand } from "discord-api-types/v10";
import { ChatServer } from "./chat/chat-server.js";
import type { UserOptions } from "./client/persona.js";
import { User } from "./client/user.js";
import { APPLICATION_ID } from "./server/application.js";
import { Discord, type Settings } from "./server/discord.js";
import { checkLoopback } from "./server/endpoints.js";
import type { Faults } from "./server/faults.js";
import type { Message } from "./server/message.js";
import type { LoggedRequest } from "./server/request.js";
import { sendJson, serveAttachment, serveRest } from "./server/rest.js";

export interface StandInOptions extends Partial<Settings> {
  /** Any free port by default. */
  port?: number;
}

const DEFAULTS: Settings = {
  shards: 1,
  leastShards: 1,
  installs: "both",
  entryPoint: false,
  loginsLeft: 1000,
  keepsSpoilerPrefix: true,
  heartbeatMs: 41_250,
  history: 500,
  deadlineMs: 3000,
  tokenLifetimeMs: 15 * 60_000,
  patienceMs: 60_000,
};

/** Starts a stand-in for Discord on 127.0.0.1: its gateway, its REST API, its attachments and a chat page. */
export async function startStandIn({ port = 0, ...settings }: StandInOptions = {}): Promise<StandIn> {
  checkLoopback(settings.endpointUrl ? [settings.endpointUrl] : []);
  // Never closing idle connections spares the bot from sending a request down one that is just closing.
  const server = createServer({ keepAliveTimeout: 0 }).listen(port, "127.0.0.1");
  await once(server, "listening");
  return new StandIn(server, settings);
}

export class StandIn {
  readonly apiUrl: string;
  readonly pageUrl: string;
  readonly token: string;
  readonly publicKey: string;
  readonly applicationId = APPLICATION_ID;
  /** The guild in which users are by default. It is on shard 0. */
  readonly guildId: string;
  /** A guild on each shard, in the shards' order. */
  readonly guildIds: string[];
  readonly faults: Faults;
  /** The latest REST requests, oldest first. */
  readonly requests: LoggedRequest[];
  /** The latest requests that broke one of Discord's rules. Injected faults are not among them. */
  readonly refusals: LoggedRequest[];
  readonly chat: ChatServer;
  private readonly discord: Discord;

  constructor(
    private readonly server: Server,
    settings: Partial<Settings>,
  ) {
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.discord = new Discord(server, host, { ...DEFAULTS, ...settings });
    this.chat = new ChatServer(this.discord);
    this.apiUrl = `http://${host}/api`;
    this.pageUrl = `http://${host}/`;
    this.token = this.discord.application.token;
    this.publicKey = this.discord.endpoints.publicKey;
    this.guildIds = this.discord.application.guildIds;
    this.guildId = this.guildIds[0];
    this.faults = this.discord.faults;
    this.requests = this.discord.log.requests;
    this.refusals = this.discord.log.refusals;
    server.on("request", (request, response) => {
      this.serve(request, response).catch((error: Error) => {
        if (response.headersSent) response.destroy();
        else sendJson(response, 500, { message: `The stand-in failed: ${error.message}`, code: 0 });
      });
    });
  }

  get counts(): { identifies: number; resumes: number; commandPuts: number } {
    const { gateway, commands } = this.discord;
    return { identifies: gateway.identifies, resumes: gateway.resumes, commandPuts: commands.puts };
  }

  user(options: UserOptions): User {
    return new User(this.discord, options);
  }

  /** Changes a message to what another version of the bot might have left there. */
  rewrite(message: Message, changes: Partial<Pick<Message, "content" | "components" | "attachments">>): Message {
    const rewritten = { ...message, ...changes };
    const post = this.discord.messages.postOf(message);
    if (post) this.discord.messages.replace(post, rewritten);
    return rewritten;
  }

  /** Empties every channel, so that one bot can serve many tests. */
  deleteMessages(): void {
    const { messages } = this.discord;
    for (const post of messages.list().map((message) => messages.postOf(message))) {
      if (post) messages.replace(post, undefined);
    }
  }

  /** The registered commands: the global ones, or a guild's. */
  commands(guildId?: string): APIApplicationCommand[] {
    return this.discord.commands.list(guildId);
  }

  /** Waits until commands are registered and every shard is connected, or endpoints are set. */
  async online(timeoutMs = 30_000): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (!this.discord.isBotOnline) {
      if (performance.now() > deadline) {
        const refused = JSON.stringify(this.refusals.map(({ path, error }) => ({ path, error })));
        throw new Error(`The bot was not online with its commands within ${timeoutMs} ms. Refused: ${refused}`);
      }
      await sleep(5);
    }
  }

  /** Sends interactions to these loopback URLs in turn, instead of over the gateway. An empty list switches back. */
  deliverTo(urls: string[]): Promise<void> {
    return this.discord.endpoints.use(urls);
  }

  /** The headers with which Discord would post this body at this time, in seconds since 1970. */
  signedHeaders(body: string, timestamp?: number): Record<string, string> {
    return this.discord.endpoints.signedHeaders(body, timestamp);
  }

  async close(): Promise<void> {
    this.discord.shutDown();
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", this.pageUrl);
    if (url.pathname.startsWith("/api/")) await serveRest(this.discord, url, request, response);
    else if (url.pathname.startsWith("/attachments/")) await serveAttachment(this.discord, url, response);
    else await this.chat.serve(url, request, response);
  }
}
