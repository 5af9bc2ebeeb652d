import { Refusal } from "../rules/refusal.js";
import { APPLICATION_ID, applicationPayload, BOT_USER, isInstalledIn } from "./application.js";
import { withoutLocalizations } from "./command-registry.js";
import type { Discord } from "./discord.js";
import type { Submission } from "./edit.js";
import type { Interaction } from "./interaction.js";
import { messagePayload } from "./message.js";

export interface Call {
  discord: Discord;
  params: Record<string, string>;
  query: URLSearchParams;
  submission: Submission;
}

interface Route {
  path: RegExp;
  /** Interaction routes are authorised by the token in their path instead. */
  needsBotToken: boolean;
  /** Each returns the response's JSON, or nothing for a 204. */
  methods: Record<string, (call: Call) => unknown>;
}

export const ROUTES: Route[] = [
  {
    path: /^\/interactions\/(?<id>\d+)\/(?<token>[^/]+)\/callback$/,
    needsBotToken: false,
    methods: { POST: acknowledge },
  },
  {
    path: /^\/webhooks\/(?<app>\d+)\/(?<token>[^/]+)$/,
    needsBotToken: false,
    methods: { POST: (call) => messagePayload(webhook(call).followUp(call.submission)) },
  },
  {
    path: /^\/webhooks\/(?<app>\d+)\/(?<token>[^/]+)\/messages\/(?<message>@original|\d+)$/,
    needsBotToken: false,
    methods: {
      GET: (call) => messagePayload(webhook(call).read(call.params.message)),
      PATCH: (call) => messagePayload(webhook(call).edit(call.params.message, call.submission)),
      DELETE: (call) => webhook(call).delete(call.params.message),
    },
  },
  {
    path: /^\/applications\/(?<app>\d+)(\/guilds\/(?<guild>\d+))?\/commands$/,
    needsBotToken: true,
    methods: {
      GET: listCommands,
      PUT: (call) => call.discord.commands.overwrite(commandScope(call), call.submission.body),
    },
  },
  {
    path: /^(\/oauth2)?\/applications\/@me$/,
    needsBotToken: true,
    methods: {
      GET: ({ discord: { application, endpoints } }) =>
        applicationPayload(application, endpoints.publicKey, endpoints.urls[0]),
    },
  },
  { path: /^\/users\/@me$/, needsBotToken: true, methods: { GET: () => BOT_USER } },
  { path: /^\/gateway\/bot$/, needsBotToken: true, methods: { GET: ({ discord }) => discord.gateway.describe() } },
];

function acknowledge({ discord, params, query, submission }: Call): object | undefined {
  const { invocation, callback, original } = discord.interactions.acknowledge(params.id, params.token, submission);
  if (query.get("with_response") !== "true") return undefined;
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

function webhook({ discord, params }: Call): Interaction {
  if (params.app !== APPLICATION_ID) throw Refusal.of(10015);
  return discord.interactions.webhook(params.token);
}

function listCommands(call: Call): unknown {
  const commands = call.discord.commands.list(commandScope(call));
  return call.query.get("with_localizations") === "true" ? commands : withoutLocalizations(commands);
}

function commandScope({ discord, params }: Call): string | undefined {
  if (params.app !== APPLICATION_ID) throw Refusal.of(10002);
  if (params.guild && !isInstalledIn(discord.application, params.guild)) throw Refusal.of(50001);
  return params.guild;
}
