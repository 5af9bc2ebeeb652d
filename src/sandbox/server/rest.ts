import type { IncomingMessage, ServerResponse } from "node:http";
import { append } from "../../core/collections.js";
import { sleep } from "../../core/timing.js";
import { type ErrorBody, Refusal } from "../rules/refusal.js";
import { APPLICATION_ID, applicationPayload } from "./application.js";
import { USUAL_PERMISSIONS } from "./channel.js";
import type { Discord } from "./discord.js";
import type { Injection } from "./faults.js";
import type { Interaction } from "./interaction.js";
import { messagePayload } from "./message.js";
import { pageOf } from "./paging.js";
import { type LoggedRequest, readSubmission, type Submission } from "./request.js";

interface Call {
  discord: Discord;
  params: Record<string, string>;
  query: URLSearchParams;
  submission: Submission;
}

interface Route {
  path: RegExp;
  /** Each returns the response's JSON, or nothing for a 204. */
  methods: Record<string, (call: Call) => unknown>;
}

const ROUTES: Route[] = [
  {
    path: /^\/interactions\/(?<id>\d+)\/(?<token>[^/]+)\/callback$/,
    methods: { POST: acknowledge },
  },
  {
    path: /^\/webhooks\/(?<app>\d+)\/(?<token>[^/]+)$/,
    methods: { POST: (call) => messagePayload(webhook(call).followUp(call.submission)) },
  },
  {
    path: /^\/webhooks\/(?<app>\d+)\/(?<token>[^/]+)\/messages\/(?<message>@original|\d+)$/,
    methods: {
      GET: (call) => messagePayload(webhook(call).read(call.params.message)),
      PATCH: (call) => messagePayload(webhook(call).edit(call.params.message, call.submission)),
      DELETE: (call) => webhook(call).delete(call.params.message),
    },
  },
  {
    path: /^\/applications\/(?<app>\d+)(\/guilds\/(?<guild>\d+))?\/commands$/,
    methods: {
      GET: listCommands,
      PUT: (call) => call.discord.registry.overwrite(commandScope(call), call.submission.body),
    },
  },
  {
    path: /^\/applications\/@me$/,
    methods: {
      GET: ({ discord: { application, endpoints } }) =>
        applicationPayload(application, endpoints.publicKey, endpoints.urls[0]),
    },
  },
  {
    path: /^\/channels\/(?<channel>\d+)\/messages$/,
    methods: {
      GET: ({ discord, params, query }) => discord.channelMessages.list(params.channel, query),
      POST: ({ discord, params, submission }) => discord.channelMessages.create(params.channel, submission),
    },
  },
  { path: /^\/users\/@me\/guilds$/, methods: { GET: listGuilds } },
  { path: /^\/gateway\/bot$/, methods: { GET: ({ discord }) => discord.gateway.describe() } },
];

function acknowledge({ discord, params, query, submission }: Call): object | undefined {
  const interaction = discord.interactionWith(params.token);
  if (interaction?.invocation.origin.id !== params.id) throw Refusal.of(10062);
  interaction.acknowledge(submission);
  if (query.get("with_response") !== "true") return undefined;
  const { invocation, callback, original } = interaction;
  const message = original?.message;
  return {
    interaction: {
      id: params.id,
      type: invocation.origin.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: { type: callback, message: message && messagePayload(message) },
  };
}

/** An interaction's webhook exists from its acknowledgement until its token expires. */
function webhook({ discord, params }: Call): Interaction {
  if (params.app !== APPLICATION_ID) throw Refusal.of(10015);
  const interaction = discord.interactionWith(params.token);
  if (!interaction || interaction.age > discord.application.tokenLifetimeMs) throw Refusal.of(50027);
  if (!interaction.callback) throw Refusal.of(10015);
  return interaction;
}

function listCommands(call: Call): unknown {
  const commands = call.discord.registry.list(commandScope(call));
  if (call.query.get("with_localizations") === "true") return commands;
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)));
}

function listGuilds({ discord, query }: Call): object[] {
  const permissions = String(USUAL_PERMISSIONS);
  const details = { name: "Sandbox", icon: null, banner: null, owner: false, permissions, features: [] };
  const guilds = discord.guilds.withBot().map((id) => ({ id, ...details }));
  return pageOf(guilds, query, { usual: 200, most: 200, from: "oldest" });
}

function commandScope({ discord, params }: Call): string | undefined {
  if (params.app !== APPLICATION_ID) throw Refusal.of(10002);
  if (params.guild && !discord.guilds.hasBot(params.guild)) throw Refusal.of(50001);
  return params.guild;
}

/** Answers a request under /api. */
export async function serveRest(
  discord: Discord,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = url.pathname.replace(/^\/api(\/v10)?/, "").replace("%40", "@");
  const { method = "GET", headers } = request;
  let submission: Submission | undefined;
  let fault: Injection | undefined;
  const log = (status: number, error?: ErrorBody): LoggedRequest => {
    const fileNames = [...(submission?.files.values() ?? [])].map((file) => file.name);
    const logged = { method, path, body: submission?.body.value, fileNames, status, error };
    append(discord.requests, logged, discord.application.history);
    return logged;
  };
  try {
    submission = await readSubmission(request);
    const bytes = request.rawHeaders.join().length + Number(headers["content-length"] ?? 0);
    if (!(await discord.faults.link.carry(bytes, (listener) => response.once("close", listener)))) return;
    fault = discord.faults.take(method, path, submission.files.size > 0);
    if (fault && !fault.afterEffect) throw fault.refusal;
    const result = route(method, path, headers.authorization, { discord, query: url.searchParams, submission });
    if (fault) throw fault.refusal;

    const status = result === undefined ? 204 : 200;
    log(status);
    sendJson(response, status, result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const logged = log(error.status, error.body);
    const token = /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1];
    const isProvoked = discord.repeats.claim(token, logged) || error === fault?.refusal;
    if (!isProvoked) append(discord.refusals, logged, discord.application.history);
    if (token) discord.interactionWith(token)?.noteMishap((words) => words.refused(method, error.message));
    // An injected fault also replaces a real refusal, since its response would be lost just the same.
    await refuse(response, fault?.refusal ?? error, fault);
  }
}

async function refuse(response: ServerResponse, refusal: Refusal, fault: Injection | undefined): Promise<void> {
  if (fault?.delayMs) await sleep(fault.delayMs);
  if (fault?.socket === "close") response.socket?.destroy();
  else if (fault?.socket === "reset") response.socket?.resetAndDestroy();
  else if (fault?.socket !== "hang") sendJson(response, refusal.status, refusal.body, refusal.headers);
}

function route(method: string, path: string, authorization: string | undefined, call: Omit<Call, "params">): unknown {
  for (const { path: pattern, methods } of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    if (!(method in methods)) throw Refusal.plain(405);
    // An interaction's routes are authorised by the token in their path instead.
    if (!match.groups?.token && authorization !== `Bot ${call.discord.application.token}`) throw Refusal.plain(401);
    return methods[method]({ ...call, params: match.groups ?? {} });
  }
  throw Refusal.plain(404);
}

/** Answers a request under /attachments. */
export async function serveAttachment(discord: Discord, url: URL, response: ServerResponse): Promise<void> {
  const [, , _channel, id] = url.pathname.split("/");
  const file = discord.cdn.find(id, url.searchParams);
  const fault = discord.faults.take("GET", url.pathname, false);
  if (fault || !file) return refuse(response, fault?.refusal ?? Refusal.plain(404), fault);
  response.writeHead(200, {
    "content-type": file.contentType,
    "content-length": file.bytes.length,
    "cache-control": "private, max-age=86400",
    "x-content-type-options": "nosniff",
  });
  response.end(file.bytes);
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers: object = {}): void {
  if (body === undefined) response.writeHead(status).end();
  else response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
