/** Messages as requests to Discord. */

import type { RequestData } from "discord.js";
import { MessageFlags } from "discord-api-types/v10";
import { type File, isCovered, type Message } from "./answer.js";
import { multipart } from "./multipart.js";

/** An edit goes back to pinging unless it is told again. */
export function textBody(content: string): object {
  return { content, allowed_mentions: { parse: [] } };
}

/** Attachments are always stated: an edit would otherwise keep its old picture. */
export function bodyOf({ content, rows, files }: Message): object {
  return {
    ...textBody(content),
    components: rows,
    attachments: files.map((file, index) => ({
      id: String(index),
      filename: file.name,
      description: file.description,
      is_spoiler: isCovered(file) || undefined,
    })),
  };
}

export function flagsFor(isPrivate: boolean): { flags?: MessageFlags } {
  return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
}

export function requestOf(body: object | undefined, files: readonly File[] = []): RequestData {
  if (!body || files.length === 0) return { auth: false, body };
  return { auth: false, passThroughBody: true, ...multipart(body, files) };
}
