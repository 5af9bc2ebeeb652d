import type { REST, RequestData } from "discord.js";
import {
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as ErrorCodes,
  MessageFlags,
  Routes,
} from "discord-api-types/v10";
import type { File, Placement, Reply, Response } from "./answer.js";
import { discordJs } from "./discord-js.js";
import type { Payload } from "./interaction.js";
import { multipart } from "./multipart.js";

const TOKEN_IS_DEAD: readonly unknown[] = [
  ErrorCodes.UnknownInteraction,
  ErrorCodes.UnknownWebhook,
  ErrorCodes.InvalidWebhookToken,
];

/** Whether Discord will take nothing more for this interaction, so that trying again only counts against the bot. */
export function hasExpired(error: unknown): boolean {
  return error instanceof discordJs.DiscordAPIError && TOKEN_IS_DEAD.includes(error.code);
}

/** The requests that answer one interaction. Every message that the bot sends passes through here. */
export class Exchange {
  /** Set while a deferral stands. `follow-up` once its placeholder is gone. */
  private deferredAs: Placement | "follow-up" | undefined;

  constructor(
    private readonly rest: REST,
    private readonly payload: Payload,
  ) {}

  async defer(placement: Placement): Promise<void> {
    await (placement === "update"
      ? this.acknowledge(Callback.DeferredMessageUpdate)
      : this.acknowledge(Callback.DeferredChannelMessageWithSource, flagsFor(placement)));
    this.deferredAs = placement;
  }

  send(response: Response): Promise<void> {
    if (response.kind === "form") return this.acknowledge(Callback.Modal, response.form);
    if (response.kind === "choices") {
      return this.acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices: response.choices });
    }
    if (this.deferredAs) return this.sendLate(response);
    const { placement, message } = response;
    const type = placement === "update" ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    return this.acknowledge(type, { ...bodyOf(response), ...flagsFor(placement) }, message.files);
  }

  private async sendLate(reply: Reply): Promise<void> {
    const { application_id, token } = this.payload;
    const original = Routes.webhookMessage(application_id, token);
    if (reply.placement === this.deferredAs) {
      await this.rest.patch(original, requestOf(bodyOf(reply), reply.message.files));
      return;
    }
    // A follow-up would fill the placeholder, and be as public as it is.
    if (this.deferredAs === "public" || this.deferredAs === "private") {
      await this.rest.delete(original, { auth: false }).catch(allowing(ErrorCodes.UnknownMessage));
    }
    this.deferredAs = "follow-up";
    const body = { ...bodyOf(reply), ...flagsFor(reply.placement) };
    await this.rest.post(Routes.webhook(application_id, token), requestOf(body, reply.message.files));
  }

  /** A request that was retried after a 5xx may have worked the first time, and is then "already acknowledged". */
  private async acknowledge(type: Callback, data?: object, files: readonly File[] = []): Promise<void> {
    await this.rest
      .post(Routes.interactionCallback(this.payload.id, this.payload.token), requestOf({ type, data }, files))
      .catch(allowing(ErrorCodes.InteractionHasAlreadyBeenAcknowledged));
  }
}

function allowing(code: ErrorCodes): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof discordJs.DiscordAPIError && error.code === code)) throw error;
  };
}

function flagsFor(placement: Placement): { flags?: MessageFlags } {
  return placement === "private" ? { flags: MessageFlags.Ephemeral } : {};
}

/** Mentions and attachments are always stated: an edit would otherwise ping, and keep its old picture. */
function bodyOf({ message: { content, rows, files } }: Reply): object {
  return {
    content,
    components: rows,
    allowed_mentions: { parse: [] },
    attachments: files.map(({ name, description }, index) => ({ id: String(index), filename: name, description })),
  };
}

function requestOf(body: object, files: readonly File[]): RequestData {
  return files.length === 0 ? { auth: false, body } : { auth: false, passThroughBody: true, ...multipart(body, files) };
}
