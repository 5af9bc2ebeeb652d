import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import {
  GatewayCloseCodes as Close,
  type GatewayIdentifyData,
  type GatewayResumeData,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from "discord-api-types/v10";
import { type WebSocket, WebSocketServer } from "ws";
import { append } from "../../core/collections.js";
import { APPLICATION_ID, type Application, BOT_USER, shardOf } from "./application.js";
import type { Guilds } from "./guilds.js";

const LARGEST_PAYLOAD = 4096;
const DAILY_IDENTIFIES = 1000;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const CLIENT_GOODBYES = [1000, 1001];
const RESUMABLE_CLOSES = [4000, 4001, 4002, 4003, 4005, 4008];

export class Gateway {
  /** Attempts, refused ones included. */
  identifies = 0;
  resumes = 0;
  private isSilent = false;
  private readonly sessions = new Map<number, GatewaySession>();
  private readonly sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly url: string,
    private readonly application: Application,
    private readonly guilds: Guilds,
  ) {
    this.sockets = new WebSocketServer({ server }).on("connection", (socket) => {
      socket.on("message", (data) => this.receive(socket, data as Buffer));
      socket.on("close", (code) => this.disconnected(socket, code));
      socket.on("error", () => socket.terminate());
      if (this.isSilent) socket.pause();
      else send(socket, Op.Hello, { heartbeat_interval: application.heartbeatMs });
    });
  }

  /** The answer to GET /gateway/bot. */
  describe(): object {
    const remaining = Math.max(0, this.application.loginsLeft - this.identifies);
    return {
      url: this.url,
      shards: this.application.guildIds.length,
      // Clients wait 5 s between identifies beyond the concurrency, so it is generous.
      session_start_limit: { total: DAILY_IDENTIFIES, remaining, reset_after: 86_400_000, max_concurrency: 16 },
    };
  }

  get isOnline(): boolean {
    return this.application.guildIds.every((guildId) => this.sessionFor(guildId)?.socket);
  }

  /** False if no shard is there to take it. */
  deliver(guildId: string | undefined, interaction: object): boolean {
    const session = this.sessionFor(guildId);
    session?.dispatch("INTERACTION_CREATE", interaction);
    return session !== undefined;
  }

  /** Cuts every shard's connection. Interactions sent meanwhile are replayed when it resumes. */
  drop(): void {
    for (const session of this.sessions.values()) session.detach()?.terminate();
  }

  /** Neither sends nor reads any more, on open connections and new ones, and closes nothing. */
  silence(): void {
    this.isSilent = true;
    for (const session of this.sessions.values()) session.detach();
    for (const socket of this.sockets.clients) socket.pause();
  }

  /** Ends every session, so that each shard must identify again. */
  invalidate(): void {
    for (const { socket } of this.sessions.values()) if (socket) send(socket, Op.InvalidSession, false);
    this.sessions.clear();
  }

  closeWith(code: number): void {
    for (const session of this.sessions.values()) session.detach()?.close(code);
    if (!RESUMABLE_CLOSES.includes(code)) this.sessions.clear();
  }

  shutDown(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private receive(socket: WebSocket, data: Buffer): void {
    try {
      const refusal = data.length > LARGEST_PAYLOAD ? Close.DecodeError : this.obey(socket, JSON.parse(String(data)));
      if (refusal) socket.close(refusal);
    } catch {
      socket.close(Close.DecodeError);
    }
  }

  private obey(socket: WebSocket, { op, d }: { op: Op; d: unknown }): Close | undefined {
    const isAuthenticated = this.sessionOn(socket) !== undefined;
    switch (op) {
      case Op.Heartbeat:
        send(socket, Op.HeartbeatAck, null);
        return undefined;
      case Op.Identify:
        return isAuthenticated ? Close.AlreadyAuthenticated : this.identify(socket, d as GatewayIdentifyData);
      case Op.Resume:
        return isAuthenticated ? Close.AlreadyAuthenticated : this.resume(socket, d as GatewayResumeData);
      case Op.PresenceUpdate:
        return isAuthenticated ? undefined : Close.NotAuthenticated;
      default:
        return Close.UnknownOpcode;
    }
  }

  private identify(socket: WebSocket, data: GatewayIdentifyData): Close | undefined {
    const { token, intents, shard: [shard, count] = [0, 1] } = data;
    const isOverLimit = ++this.identifies > this.application.loginsLeft;
    if (isOverLimit || token !== this.application.token) return Close.AuthenticationFailed;
    if (!Number.isInteger(shard) || !Number.isInteger(count) || shard < 0 || shard >= count) return Close.InvalidShard;
    if (count < this.application.leastShards) return Close.ShardingRequired;
    if (!Number.isInteger(intents) || intents < 0) return Close.InvalidIntents;
    if (intents & PRIVILEGED_INTENTS) return Close.DisallowedIntents;

    for (const old of this.sessions.values()) if (old.shardCount !== count) this.sessions.delete(old.shard);
    const session = new GatewaySession(socket, shard, count);
    this.sessions.set(shard, session);
    const guildIds = this.guilds.withBot().filter((id) => shardOf(id, count) === shard);
    session.dispatch("READY", {
      v: 10,
      user: BOT_USER,
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, count],
      application: { id: APPLICATION_ID, flags: 0 },
    });
    const guild = { name: "Sandbox", unavailable: false, channels: [], roles: [], members: [] };
    if (intents & Intent.Guilds) for (const id of guildIds) session.dispatch("GUILD_CREATE", { id, ...guild });
    return undefined;
  }

  private resume(socket: WebSocket, { token, session_id, seq }: GatewayResumeData): Close | undefined {
    this.resumes++;
    if (token !== this.application.token) return Close.AuthenticationFailed;
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    if (!session?.resume(socket, seq)) send(socket, Op.InvalidSession, false);
    return undefined;
  }

  private disconnected(socket: WebSocket, code: number): void {
    const session = this.sessionOn(socket);
    session?.detach();
    if (session && CLIENT_GOODBYES.includes(code)) this.sessions.delete(session.shard);
  }

  private sessionOn(socket: WebSocket): GatewaySession | undefined {
    return [...this.sessions.values()].find((session) => session.socket === socket);
  }

  private sessionFor(guildId: string | undefined): GatewaySession | undefined {
    return [...this.sessions.values()].find(({ shard, shardCount }) => shardOf(guildId, shardCount) === shard);
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

const REPLAYABLE_EVENTS = 500;

/** One shard's stream of events. It outlives its socket, so that a client can resume. */
class GatewaySession {
  readonly id = randomUUID();
  private sequence = 0;
  private readonly sent: string[] = [];

  constructor(
    public socket: WebSocket | undefined,
    readonly shard: number,
    readonly shardCount: number,
  ) {}

  dispatch(name: string, data: object): void {
    const event = JSON.stringify({ op: Op.Dispatch, t: name, s: ++this.sequence, d: data });
    append(this.sent, event, REPLAYABLE_EVENTS);
    this.socket?.send(event);
  }

  /** Replays what came after `lastSeen`. False if that is no longer possible. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.sequence - lastSeen;
    if (!(missed >= 0 && missed <= this.sent.length)) return false;
    this.socket = socket;
    for (const event of this.sent.slice(this.sent.length - missed)) socket.send(event);
    this.dispatch("RESUMED", {});
    return true;
  }

  /** Stops sending, and hands over the socket for the caller to end. */
  detach(): WebSocket | undefined {
    const { socket } = this;
    this.socket = undefined;
    return socket;
  }
}
