import { TurnwiseError } from "./problem.js";

export const MAX_BYTES = 25_000_000;
const TIMEOUT_MS = 10_000;
const DISCORD_CDN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/** A file that was attached to a Discord message or command. */
export interface Attachment {
  readonly url: string;
  readonly size?: number;
}

/** Whether an address is on Discord's CDN, or on the server that stands in for Discord. */
export function isAttachmentUrl(url: string, apiUrl: string | undefined): boolean {
  const allowed = apiUrl && URL.canParse(apiUrl) ? [...DISCORD_CDN, new URL(apiUrl).origin] : DISCORD_CDN;
  return /^https?:/.test(url) && URL.canParse(url) && allowed.includes(new URL(url).origin);
}

export function assertWithinLimit(byteCount: number): void {
  if (byteCount > MAX_BYTES) throw new TurnwiseError({ code: "image-too-large" });
}

export async function download({ url, size = 0 }: Attachment, apiUrl: string | undefined): Promise<Uint8Array> {
  assertWithinLimit(size);
  if (!isAttachmentUrl(url, apiUrl)) throw new TurnwiseError({ code: "download-failed" });
  try {
    const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
    const chunks: Uint8Array[] = [];
    let received = 0;
    // The declared size is not trusted: leaving this loop by an error cancels the rest of the body.
    for await (const chunk of response.body ?? []) {
      if (!response.ok) break;
      received += chunk.length;
      assertWithinLimit(received);
      chunks.push(chunk);
    }
    if (response.ok) return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof TurnwiseError) throw error;
  }
  throw new TurnwiseError({ code: "download-failed" });
}
