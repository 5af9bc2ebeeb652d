// What the page and its server say to each other.

import type {
  APIApplicationCommand,
  APIApplicationCommandOptionChoice,
  APIButtonComponentWithCustomId,
  APIButtonComponentWithURL,
  APIModalInteractionResponseCallbackData,
  APIStringSelectComponent,
} from "discord-api-types/v10";

/** The one who may manage the server. */
export const ADMIN = "Admin";
/** Whom one can be, the default first. */
export const PEOPLE = ["User 1", "User 2", "User 3", ADMIN];

export type ButtonView = APIButtonComponentWithCustomId | APIButtonComponentWithURL;

export interface AttachmentView {
  name: string;
  url: string;
  size: number;
  description?: string;
  spoiler: boolean;
  picture?: { width: number; height: number };
  /** The beginning of a text file. */
  preview?: string;
}

export interface MessageView {
  id: string;
  author: string;
  isBot: boolean;
  time: string;
  content: string;
  attachments: AttachmentView[];
  rows: (ButtonView | APIStringSelectComponent)[][];
  ephemeral: boolean;
  loading: boolean;
  edited: boolean;
  /** The command that this message answers, and who used it. */
  usage?: { user: string; name: string; isSlash: boolean };
}

/** A bot is `starting` from the moment that it is asked to restart. */
export type BotState = "starting" | "online" | "offline";

/** The channel as one user sees it. */
export interface ChannelView {
  /** Views arrive by two routes, so the page keeps the one with the highest revision. */
  revision: number;
  messages: MessageView[];
  commands: APIApplicationCommand[];
  id: string;
  /** Whom an option can name. */
  people: { id: string; name: string }[];
  /** Display names by user id, for mentions. */
  names: Record<string, string>;
  /** The guild's channels by id, for mentions. The page has its own name for this one. */
  channelNames: Record<string, string>;
  /** Absent where the sandbox does not run the bot itself. */
  bot?: BotState;
}

export interface FileData {
  name: string;
  base64: string;
}

/** A person or a channel is given by its id. */
export type Values = Record<string, string | number | boolean | FileData>;

export type Action =
  | { kind: "restart" }
  | { kind: "say"; text: string; files: FileData[] }
  | { kind: "command"; path: string; values: Values }
  | { kind: "autocomplete"; path: string; option: string; typed: string; values: Values }
  | { kind: "messageCommand"; name: string; messageId: string }
  | { kind: "press"; messageId: string; customId: string }
  | { kind: "select"; messageId: string; customId: string; values: string[] }
  | { kind: "submit"; formId: string; values: Record<string, string | FileData[]> };

export interface FormView {
  id: string;
  modal: APIModalInteractionResponseCallbackData;
}

export interface Outcome {
  channel: ChannelView;
  form?: FormView;
  choices?: APIApplicationCommandOptionChoice[];
  /** `reachedBot` is false when the action was not possible at all. */
  failure?: { reachedBot: boolean; reason: string };
}

/** Deep equality, for plain data. */
export function isSame<Value>(a: Value, b: Value): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
