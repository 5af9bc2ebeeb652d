import { randomUUID } from "node:crypto";
import { type APIAttachment, AttachmentFlags } from "discord-api-types/v10";
import { Recent } from "../../core/collections.js";
import { type Application, snowflake } from "./application.js";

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
  // Kept apart, so that a flood of replies cannot push out a user's file before the bot has fetched it.
  private readonly files: Record<"bot" | "user", Recent<string, Attachment>>;

  constructor(
    private readonly origin: string,
    private readonly application: Application,
  ) {
    this.files = { bot: new Recent(application.history), user: new Recent(application.history) };
  }

  host(sender: "bot" | "user", channelId: string, upload: Upload, description?: string): Attachment {
    const id = snowflake(this.application);
    const spoiler = Boolean(upload.spoiler) || SPOILER_PREFIX.test(upload.name);
    const shownName = this.application.keepsSpoilerPrefix ? upload.name : upload.name.replace(SPOILER_PREFIX, "");
    const name = shownName.replaceAll(" ", "_");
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

interface FileType {
  contentType: string;
  width?: number;
  height?: number;
}

/** What Discord reports of an upload: pictures are known by their bytes, text by its name. */
function fileTypeOf(name: string, bytes: Buffer): FileType {
  const other = textType(name) ?? "application/octet-stream";
  try {
    return pictureType(bytes) ?? { contentType: other };
  } catch {
    // The header was cut short.
    return { contentType: other };
  }
}

function textType(name: string): string | undefined {
  if (/\.csv$/i.test(name)) return "text/csv; charset=utf-8";
  return /\.(txt|md|log)$/i.test(name) ? "text/plain; charset=utf-8" : undefined;
}

function pictureType(bytes: Buffer): FileType | undefined {
  const start = bytes.toString("latin1", 0, 16);
  if (start.startsWith("\x89PNG")) return picture("png", bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  if (start.startsWith("GIF8")) return picture("gif", bytes.readUInt16LE(6), bytes.readUInt16LE(8));
  if (start.startsWith("\xff\xd8")) return jpegType(bytes);
  if (start.endsWith("WEBPVP8 ")) return picture("webp", bytes.readUInt16LE(26), bytes.readUInt16LE(28));
  if (start.endsWith("WEBPVP8X")) return picture("webp", bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1);
  if (start.endsWith("WEBPVP8L")) {
    const bits = bytes.readUInt32LE(21);
    return picture("webp", (bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1);
  }
  return undefined;
}

function jpegType(bytes: Buffer): FileType {
  const frameMarkers = [0xffc0, 0xffc1, 0xffc2];
  let at = 2;
  while (!frameMarkers.includes(bytes.readUInt16BE(at))) at += 2 + bytes.readUInt16BE(at + 2);
  return picture("jpeg", bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
}

function picture(format: string, width: number, height: number): FileType {
  return { contentType: `image/${format}`, width, height };
}
