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
import { BOT_USER } from "./application.js";
import type { Cdn } from "./cdn.js";
import type { MessageStore, Post } from "./message.js";
import { applyEdit, blankMessage, type Message, type Origin } from "./message.js";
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

export interface Answer {
  message?: Message;
  modal?: APIModalInteractionResponseCallbackData;
  choices?: APIApplicationCommandOptionChoice[];
}

/** Where answers and their files go. */
export interface Storage {
  messages: MessageStore;
  cdn: Cdn;
}

interface Progress {
  acknowledged(callback: Callback): void;
  /** Called whenever the user is given something other than "thinking…". */
  answered(answer: Answer): void;
}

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

/** What a bot may do with one interaction's token. A refused request changes nothing. */
export class Interaction {
  readonly token = `interaction-${randomUUID()}`;
  readonly createdAt = performance.now();
  callback?: Callback;
  original?: Post;
  private readonly followUps: Post[] = [];

  constructor(
    readonly invocation: Invocation,
    private readonly storage: Storage,
    private readonly progress: Progress,
  ) {}

  acknowledge({ body, files }: Submission): void {
    if (this.callback) throw Refusal.of(40060);
    const callback = body.get("type").oneOf(FITTING_CALLBACKS[this.invocation.origin.type]);
    const answer = this.perform(callback, { body: body.optional("data") ?? new Field({}, ["data"]), files });
    this.callback = callback;
    this.progress.acknowledged(callback);
    if (answer) this.progress.answered(answer);
  }

  followUp(submission: Submission): Message {
    // Straight after a defer, a follow-up fills the placeholder, whatever its own ephemeral flag says.
    if (this.original?.message?.loading) return this.edit("@original", submission);
    const isUserApp = !("0" in this.invocation.origin.owners);
    if (isUserApp && this.followUps.length >= MOST_FOLLOW_UPS_OF_USER_APP) throw Refusal.of(40094);

    const message = this.compose(submission);
    this.followUps.push(this.storage.messages.add(message));
    this.progress.answered({ message });
    return message;
  }

  read(id: string): Message {
    return existing(this.postOf(id)).message;
  }

  edit(id: string, submission: Submission): Message {
    const message = this.rewrite(this.postOf(id), submission);
    this.progress.answered({ message });
    return message;
  }

  delete(id: string): void {
    this.storage.messages.replace(existing(this.postOf(id)), undefined);
  }

  private perform(callback: Callback, data: Submission): Answer | undefined {
    const { source, focusedType } = this.invocation;
    switch (callback) {
      case Callback.ChannelMessageWithSource: {
        const message = this.compose(data);
        this.original = this.storage.messages.add(message);
        return { message };
      }
      case Callback.DeferredChannelMessageWithSource: {
        const flags = checkFlags(data.body, MessageFlags.Ephemeral);
        this.original = this.storage.messages.add({ ...this.blank(flags), loading: true });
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
    return { ...blankMessage(channelId, BOT_USER), origin, ephemeral };
  }

  private compose(submission: Submission): Message {
    return this.apply(this.blank(submission.body.optional("flags")?.integer() ?? 0), submission, true);
  }

  private rewrite(post: Post | undefined, submission: Submission): Message {
    const found = existing(post);
    const message = this.apply(found.message, submission, false);
    this.storage.messages.replace(found, message);
    return message;
  }

  private apply(message: Message, submission: Submission, isNew: boolean): Message {
    return applyEdit(message, submission, {
      cdn: this.storage.cdn,
      fileSizeLimit: this.invocation.fileSizeLimit,
      isNew,
    });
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
