import { randomUUID } from "node:crypto";
import { type APIAttachment, AttachmentFlags } from "discord-api-types/v10";
import { type FileType, fileTypeOf } from "./file-type.js";
import { snowflake } from "./ids.js";
import { Recent } from "./recent.js";

export interface Upload {
  name: string;
  bytes: Uint8Array;
  spoiler?: boolean;
}

export interface Attachment extends FileType {
  id: string;
  name: string;
  bytes: Buffer;
  /** The alt text. */
  description?: string;
  spoiler: boolean;
  url: string;
}

const URL_LIFETIME_S = 24 * 60 * 60;
const SPOILER_PREFIX = /^SPOILER_/;

/** Hosts attachments. */
export class Cdn {
  // Apart, so that a flood of replies cannot push out a user's file before the bot has fetched it.
  private readonly files: Record<"bot" | "user", Recent<string, Attachment>>;

  constructor(
    private readonly origin: string,
    history: number,
    private readonly keepsSpoilerPrefix: boolean,
  ) {
    this.files = { bot: new Recent(history), user: new Recent(history) };
  }

  host(sender: "bot" | "user", channelId: string, upload: Upload, description?: string): Attachment {
    const id = snowflake();
    const spoiler = Boolean(upload.spoiler) || SPOILER_PREFIX.test(upload.name);
    const name = (this.keepsSpoilerPrefix ? upload.name : upload.name.replace(SPOILER_PREFIX, "")).replaceAll(" ", "_");
    const bytes = Buffer.from(upload.bytes.buffer, upload.bytes.byteOffset, upload.bytes.byteLength);
    const url = `${this.origin}/attachments/${channelId}/${id}/${encodeURIComponent(name)}?${signature()}`;
    const attachment = { id, name, bytes, description, spoiler, url, ...fileTypeOf(name, bytes) };
    this.files[sender].set(id, attachment);
    return attachment;
  }

  /** As on Discord, a URL is no use without its signature. */
  find(id: string, query: URLSearchParams): Attachment | undefined {
    const file = this.files.user.get(id) ?? this.files.bot.get(id);
    return file?.url.endsWith(`&hm=${query.get("hm")}`) ? file : undefined;
  }
}

function signature(): string {
  const now = Math.floor(Date.now() / 1000);
  return `ex=${(now + URL_LIFETIME_S).toString(16)}&is=${now.toString(16)}&hm=${randomUUID().replaceAll("-", "")}`;
}

export function attachmentPayload(file: Attachment): APIAttachment {
  return {
    id: file.id,
    filename: file.name,
    description: file.description,
    content_type: file.contentType,
    size: file.bytes.length,
    url: file.url,
    proxy_url: file.url,
    width: file.width,
    height: file.height,
    flags: file.spoiler ? AttachmentFlags.IsSpoiler : undefined,
  };
}
