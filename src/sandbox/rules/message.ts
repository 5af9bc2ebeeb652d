import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIStringSelectComponent,
  MessageFlags,
} from "discord-api-types/v10";
import { checkRows } from "./components.js";
import type { Field } from "./field.js";

export type Control = APIButtonComponentWithCustomId | APIButtonComponentWithURL | APIStringSelectComponent;
export type Row = APIActionRowComponent<Control>;

/** In an edit, null clears a field and absence leaves it alone. */
export interface MessageBody {
  content?: string | null;
  components?: Row[] | null;
  attachments?: { id: string | number; filename?: string; description?: string; is_spoiler?: boolean }[] | null;
  allowed_mentions?: APIAllowedMentions | null;
  flags?: number | null;
}

const SETTABLE_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

export function readMessageBody(body: Field): MessageBody {
  checkFlags(body, SETTABLE_FLAGS);
  body.optional("content")?.text(0, 2000);
  body.optional("poll")?.unsupported("polls");
  if (body.optional("embeds")?.list().length) body.get("embeds").unsupported("embeds from the bot");
  if (body.optional("components")) checkRows(body.get("components"));
  if (body.optional("allowed_mentions")) checkAllowedMentions(body.get("allowed_mentions"));
  for (const attachment of body.optional("attachments")?.list() ?? []) {
    if (typeof attachment.get("id").value !== "number") attachment.get("id").text(1, 20);
    attachment.optional("filename")?.text(1, 1024);
    attachment.optional("description")?.text(0, 1024);
    attachment.optional("is_spoiler")?.boolean();
  }
  return body.value as MessageBody;
}

export function checkFlags(body: Field, settable: number): number {
  const flags = body.optional("flags")?.integer(0) ?? 0;
  if (flags & MessageFlags.IsComponentsV2) body.get("flags").unsupported("Components V2");
  if (flags & ~settable) body.get("flags").refuse("MESSAGE_FLAGS_INVALID", `Only the flags ${settable} can be set`);
  return flags;
}

function checkAllowedMentions(mentions: Field): void {
  const parsed = (mentions.optional("parse")?.list() ?? []).map((kind) => kind.oneOf(["users", "roles", "everyone"]));
  for (const kind of ["users", "roles"]) {
    if (mentions.optional(kind)?.list(0, 100).length && parsed.includes(kind)) {
      mentions.refuse(
        "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE",
        `parse:["${kind}"] and ${kind}: [ids...] are mutually exclusive.`,
      );
    }
  }
}
