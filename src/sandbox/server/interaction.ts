import { randomUUID } from "node:crypto";
import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  type ApplicationCommandOptionType,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import { checkChoices } from "../rules/commands.js";
import { checkModal } from "../rules/components.js";
import { Field } from "../rules/field.js";
import { checkFlags } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { Failure, type Sentence } from "../text.js";
import { APPLICATION_ID, type Application, BOT_USER, snowflake } from "./application.js";
import type { Cdn } from "./cdn.js";
import { applyEdit, blankMessage, type Message, type MessageStore, type Origin, type Post } from "./message.js";
import type { Submission } from "./request.js";

/** What a user did, and where. */
export interface Invocation {
  origin: Origin;
  channelId: string;
  guildId?: string;
  fileSizeLimit: number;
  /** Set where the app may not speak in public. */
  forcesEphemeral: boolean;
  /** The message whose control was used, directly or through a modal. */
  source?: Post;
  /** The type of the option being autocompleted. */
  focusedType?: ApplicationCommandOptionType;
}

interface Answer {
  message?: Message;
  modal?: APIModalInteractionResponseCallbackData;
  choices?: APIApplicationCommandOptionChoice[];
}

/** An interaction that has been answered, as a test sees it. */
export interface Exchange extends Answer {
  id: string;
  /** The types of the callbacks that the bot sent, refused ones included. */
  callbacks: Callback[];
  acknowledgedMs: number;
  settledMs: number;
  /** The message whose control was used, as it was then. */
  source?: Message;
}

export class NoAnswer extends Failure {}

/** A message that starts with this only asks its user to wait, and is not yet the answer. */
const WAIT_MARK = "⏳";
const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const UPDATES = [Callback.DeferredMessageUpdate, Callback.UpdateMessage];
const FITTING_CALLBACKS: Record<InteractionType, Callback[]> = {
  [InteractionType.Ping]: [Callback.Pong],
  [InteractionType.ApplicationCommand]: [...REPLIES, Callback.Modal],
  [InteractionType.MessageComponent]: [...REPLIES, ...UPDATES, Callback.Modal],
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
  [InteractionType.ModalSubmit]: [...REPLIES, ...UPDATES],
};
const MOST_FOLLOW_UPS_OF_USER_APP = 5;

/** What a bot may do with one interaction's token, and by when. A refused request changes nothing. */
export class Interaction {
  readonly token = `interaction-${randomUUID()}`;
  /** Resolves when the user is given something other than "thinking…", and rejects with `NoAnswer`. */
  readonly settled: Promise<Exchange>;
  /** What the bot is sent. */
  readonly payload: object;
  callback?: Callback;
  original?: Post;
  private readonly createdAt = performance.now();
  private readonly followUps: Post[] = [];
  private readonly callbacks: Callback[] = [];
  /** What went wrong on the way, to explain a missing answer. */
  private readonly mishaps: Sentence[] = [];
  private acknowledgedMs = 0;
  private timer?: NodeJS.Timeout;
  /** Set while the user waits. */
  private waiter?: { resolve(answer: Answer): void; reject(error: NoAnswer): void };

  constructor(
    readonly invocation: Invocation,
    fields: object,
    private readonly discord: { application: Application; messages: MessageStore; cdn: Cdn },
  ) {
    const { id, type } = invocation.origin;
    this.payload = { id, type, token: this.token, application_id: APPLICATION_ID, version: 1, ...fields };
    const known = { id, callbacks: this.callbacks, source: invocation.source?.message };
    this.settled = new Promise<Answer>((resolve, reject) => {
      this.waiter = { resolve, reject };
    }).then((answer) => ({ ...known, acknowledgedMs: this.acknowledgedMs, settledMs: this.age, ...answer }));
    const { deadlineMs } = discord.application;
    this.timer = setTimeout(() => this.abandon((words) => words.late(deadlineMs)), deadlineMs);
  }

  get age(): number {
    return performance.now() - this.createdAt;
  }

  noteMishap(mishap: Sentence): void {
    if (this.waiter) this.mishaps.push(mishap);
  }

  abandon(reason: Sentence): void {
    const lines = [reason, ...this.mishaps];
    this.waiter?.reject(new NoAnswer((words, locale) => lines.map((line) => line(words, locale)).join("\n")));
    this.stopWaiting();
  }

  /** Takes the bot's first response. */
  acknowledge({ body, files }: Submission): void {
    this.callbacks.push(body.get("type").integer());
    if (this.callback) throw Refusal.of(40060);
    if (!this.waiter || this.age > this.discord.application.deadlineMs) throw Refusal.of(10062);
    const callback = body.get("type").oneOf(FITTING_CALLBACKS[this.invocation.origin.type]);
    const answer = this.perform(callback, { body: body.optional("data") ?? new Field({}, ["data"]), files });
    this.callback = callback;
    this.acknowledgedMs = this.age;
    this.show(answer);
  }

  followUp(submission: Submission): Message {
    // Straight after a defer, a follow-up fills the placeholder, whatever its own ephemeral flag says.
    if (this.original?.message?.loading) return this.edit("@original", submission);
    const isUserApp = !("0" in this.invocation.origin.owners);
    if (isUserApp && this.followUps.length >= MOST_FOLLOW_UPS_OF_USER_APP) throw Refusal.of(40094);

    const message = this.compose(submission);
    this.followUps.push(this.discord.messages.add(message));
    this.show({ message });
    return message;
  }

  read(id: string): Message {
    return existing(this.postOf(id)).message;
  }

  edit(id: string, submission: Submission): Message {
    const message = this.rewrite(this.postOf(id), submission);
    this.show({ message });
    return message;
  }

  delete(id: string): void {
    this.discord.messages.replace(existing(this.postOf(id)), undefined);
  }

  /** Ends the user's wait with an answer. A deferral or a notice to wait only renews their patience. */
  private show(answer: Answer | undefined): void {
    if (answer && !answer.message?.content.startsWith(WAIT_MARK)) {
      this.waiter?.resolve(answer);
      this.stopWaiting();
    } else if (this.waiter) {
      const { patienceMs } = this.discord.application;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.abandon((words) => words.silent(patienceMs)), patienceMs);
    }
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.waiter = undefined;
  }

  private perform(callback: Callback, data: Submission): Answer | undefined {
    const { source, focusedType } = this.invocation;
    switch (callback) {
      case Callback.ChannelMessageWithSource: {
        const message = this.compose(data);
        this.original = this.discord.messages.add(message);
        return { message };
      }
      case Callback.DeferredChannelMessageWithSource: {
        const flags = checkFlags(data.body, MessageFlags.Ephemeral);
        this.original = this.discord.messages.add({ ...this.blank(flags), loading: true });
        return undefined;
      }
      case Callback.DeferredMessageUpdate:
        this.original = existing(source);
        return undefined;
      case Callback.UpdateMessage: {
        const message = this.rewrite(source, data);
        this.original = source;
        return { message };
      }
      case Callback.Modal:
        checkModal(data.body);
        return { modal: data.body.value as Answer["modal"] };
      default:
        checkChoices(data.body.get("choices"), focusedType as ApplicationCommandOptionType);
        return { choices: data.body.get("choices").value as Answer["choices"] };
    }
  }

  private blank(flags: number): Message {
    const { channelId, origin, forcesEphemeral } = this.invocation;
    const ephemeral = forcesEphemeral || Boolean(flags & MessageFlags.Ephemeral);
    return { ...blankMessage(snowflake(this.discord.application), channelId, BOT_USER), origin, ephemeral };
  }

  private compose(submission: Submission): Message {
    return this.apply(this.blank(submission.body.optional("flags")?.integer() ?? 0), submission, true);
  }

  private rewrite(post: Post | undefined, submission: Submission): Message {
    const found = existing(post);
    const message = this.apply(found.message, submission, false);
    this.discord.messages.replace(found, message);
    return message;
  }

  private apply(message: Message, submission: Submission, isNew: boolean): Message {
    const { fileSizeLimit } = this.invocation;
    return applyEdit(message, submission, { cdn: this.discord.cdn, fileSizeLimit, isNew });
  }

  private postOf(id: string): Post | undefined {
    if (id === "@original") return this.original;
    return [this.original, ...this.followUps].find((post) => post?.message?.id === id);
  }
}

function existing(post: Post | undefined): { message: Message } {
  if (!post?.message) throw Refusal.of(10008);
  return post as { message: Message };
}
