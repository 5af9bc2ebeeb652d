import type { REST, RequestData } from "discord.js";
import {
  type APIMessage,
  InteractionResponseType as CallbackType,
  RESTJSONErrorCodes as ErrorCodes,
  MessageFlags,
  Routes,
} from "discord-api-types/v10";
import type { File, Message, Placement, Reply, Response } from "./answer.js";
import { Callback } from "./callback.js";
import { isGuest, type Payload } from "./interaction.js";
import { describeError, type Logger } from "./log.js";
import { multipart } from "./multipart.js";
import { hasCode, OutOfTime, withRetries } from "./retry.js";

/** How long an edit or a follow-up is worth trying again. */
const PATIENCE_MS = 60_000;
const NO_MENTIONS = { allowed_mentions: { parse: [] } };
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** Whether Discord will take nothing more for this interaction, so that trying again only counts against the bot. */
function hasExpired(error: unknown): boolean {
  return hasCode(error, ErrorCodes.UnknownInteraction, ErrorCodes.UnknownWebhook, ErrorCodes.InvalidWebhookToken);
}

/** Whether another message, or this one without its files, would fare no better. */
export function isHopeless(error: unknown): boolean {
  return error instanceof OutOfTime || hasExpired(error);
}

/** The requests that answer one interaction. Every message that the bot sends passes through here. */
export class Exchange {
  /** Set while a deferral stands. `follow-up` once there is no first response left to give or to fill. */
  private deferredAs: Placement | "follow-up" | undefined;
  /** Whether the first response is private, where Discord has said. */
  private isPrivate: boolean | undefined;
  private readonly callback: Callback;
  private readonly original: `/${string}`;

  constructor(
    private readonly rest: REST,
    private readonly payload: Payload,
    private readonly log: Logger,
  ) {
    this.callback = new Callback(rest, payload, log);
    this.original = Routes.webhookMessage(payload.application_id, payload.token);
  }

  /** A deferral whose fate is unknown is taken to stand, because an edit is then the only way left to reply. */
  async defer(placement: Placement): Promise<void> {
    const type =
      placement === "update" ? CallbackType.DeferredMessageUpdate : CallbackType.DeferredChannelMessageWithSource;
    const request = requestOf({ type, data: placement === "private" ? flagsFor(placement) : undefined });
    await this.acknowledge(request, placement === "public").catch((error) => {
      if (hasExpired(error) || !this.callback.mayHaveArrived) throw error;
    });
    this.deferredAs = placement;
  }

  send(response: Response): Promise<void> {
    if (response.kind === "form") return this.acknowledge(requestOf({ type: CallbackType.Modal, data: response.form }));
    if (response.kind === "choices") {
      const type = CallbackType.ApplicationCommandAutocompleteResult;
      return this.acknowledge(requestOf({ type, data: { choices: response.choices } }));
    }
    if (response.leaves) return this.moveOn(response, response.leaves);
    const { privateContent } = response.message;
    return response.placement === "public" && privateContent
      ? this.publish(response, privateContent)
      : this.post(response);
  }

  /** Adds a message to the reply. Discord can't tell a repeat, so one whose response is lost may show twice. */
  async followUp({ placement, message }: Reply): Promise<void> {
    this.deferredAs = "follow-up";
    const { application_id, token } = this.payload;
    const request = requestOf({ ...bodyOf(message), ...flagsFor(placement) }, message.files);
    await patiently(() => this.rest.post(Routes.webhook(application_id, token), request));
  }

  /** The new message goes first, since the user is waiting for that, and it stands even if the old one has gone. */
  private async moveOn(reply: Reply, left: Message): Promise<void> {
    if (!this.deferredAs) await this.defer("update");
    await this.followUp(reply);
    await this.edit(requestOf(bodyOf(left), left.files)).catch((error) =>
      this.log.warn({ error: describeError(error) }, "old message left as it was"),
    );
  }

  /** Sends a message that says it is public, in its other words if Discord keeps it private. */
  private async publish(reply: Reply, content: string): Promise<void> {
    // For a guest that is common, so a deferral finds out before anything is said.
    if (!this.deferredAs && isGuest(this.payload)) await this.defer("public");
    if (this.deferredAs === "public") {
      return this.post((await this.isKeptPrivate()) ? { ...reply, message: { ...reply.message, content } } : reply);
    }
    await this.post(reply, true);
    if (this.deferredAs || !(await this.isKeptPrivate())) return;
    await this.edit(requestOf({ content, ...NO_MENTIONS })).catch((error) => this.noteUnchecked(error));
  }

  private async isKeptPrivate(): Promise<boolean> {
    if (this.isPrivate !== undefined) return this.isPrivate;
    const message = await patiently(() => this.rest.get(this.original, { auth: false })).catch((error) =>
      this.noteUnchecked(error),
    );
    return Boolean(((message as APIMessage | undefined)?.flags ?? 0) & MessageFlags.Ephemeral);
  }

  private noteUnchecked(error: unknown): void {
    this.log.warn({ error: describeError(error) }, "visibility unchecked");
  }

  private post(reply: Reply, asksWhoSees = false): Promise<void> {
    if (this.deferredAs) return this.sendLate(reply);
    const { placement, message } = reply;
    const type = placement === "update" ? CallbackType.UpdateMessage : CallbackType.ChannelMessageWithSource;
    const data = { ...bodyOf(message), ...flagsFor(placement) };
    return this.acknowledge(requestOf({ type, data }, message.files), asksWhoSees);
  }

  private async sendLate(reply: Reply): Promise<void> {
    if (reply.placement === this.deferredAs) return this.edit(requestOf(bodyOf(reply.message), reply.message.files));
    // A follow-up would fill the placeholder, and be as public as it is.
    if (this.deferredAs === "public" || this.deferredAs === "private") {
      await patiently(() => this.rest.delete(this.original, { auth: false })).catch((error) => {
        if (!hasCode(error, ErrorCodes.UnknownMessage)) throw error;
      });
    }
    await this.followUp(reply);
  }

  private async edit(request: RequestData): Promise<void> {
    await patiently(() => this.rest.patch(this.original, request));
  }

  private async acknowledge(request: RequestData, asksWhoSees = false): Promise<void> {
    const receipt = await this.callback.send(asksWhoSees ? { ...request, query: WITH_RESPONSE } : request);
    this.isPrivate = receipt?.interaction?.response_message_ephemeral;
  }
}

function patiently(attempt: () => Promise<unknown>): Promise<unknown> {
  return withRetries(attempt, performance.now() + PATIENCE_MS);
}

function flagsFor(placement: Placement): { flags?: MessageFlags } {
  return placement === "private" ? { flags: MessageFlags.Ephemeral } : {};
}

/** Mentions and attachments are always stated: an edit would otherwise ping, and keep its old picture. */
function bodyOf({ content, rows, files }: Message): object {
  return {
    content,
    components: rows,
    ...NO_MENTIONS,
    attachments: files.map(({ name, description, spoiler }, index) => ({
      id: String(index),
      filename: name,
      description,
      is_spoiler: spoiler || name.startsWith("SPOILER_") || undefined,
    })),
  };
}

function requestOf(body: object, files: readonly File[] = []): RequestData {
  return files.length === 0 ? { auth: false, body } : { auth: false, passThroughBody: true, ...multipart(body, files) };
}
