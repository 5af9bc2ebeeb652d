import { TurnwiseError } from "./problem.js";

/** A phone's largest photos come to about 25 MiB. */
export const MAX_BYTES = 28_000_000;
const TIMEOUT_MS = 10_000;
const DISCORD_CDN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
/** Where Discord serves its copies of the pictures in links and embeds. */
const DISCORD_PROXY = /^https:\/\/images-ext-\d+\.discordapp\.net$/;

/** A file that was attached to a Discord message or command, or that Discord's proxy has a copy of. */
export interface Attachment {
  readonly url: string;
  readonly size?: number;
}

/** Where a file's bytes go as they come. */
export interface Receiver {
  /** @internal Ends the download. */
  readonly signal?: AbortSignal;
  /** May wait for room. `expected` is the file's declared size, or 0. */
  add(chunk: Uint8Array, expected: number): Promise<void>;
  bytes(): Uint8Array;
}

/** Whether an address is on Discord's CDN or proxies, or on the server that stands in for Discord. */
export function isAttachmentUrl(url: string, apiUrl: string | undefined): boolean {
  const allowed = apiUrl && URL.canParse(apiUrl) ? [...DISCORD_CDN, new URL(apiUrl).origin] : DISCORD_CDN;
  if (!/^https?:/.test(url) || !URL.canParse(url)) return false;
  const { origin } = new URL(url);
  return allowed.includes(origin) || DISCORD_PROXY.test(origin);
}

export function assertWithinLimit(byteCount: number): void {
  if (byteCount > MAX_BYTES) throw new TurnwiseError({ code: "image-too-large" });
}

export async function download(
  { url, size = 0 }: Attachment,
  apiUrl: string | undefined,
  receiver = plainReceiver(),
): Promise<Uint8Array> {
  assertWithinLimit(size);
  if (!isAttachmentUrl(url, apiUrl)) throw new TurnwiseError({ code: "download-failed" });
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const timed = stopwatch(TIMEOUT_MS, hangUp);
  try {
    receiver.signal?.throwIfAborted();
    receiver.signal?.addEventListener("abort", hangUp);
    const request = (): Promise<Response> => fetch(url, { redirect: "error", signal: connection.signal });
    // The CDN may close a kept connection just as it is used again.
    const response = await timed(request().catch(request));
    if (!response.ok || !response.body) throw new TurnwiseError({ code: "download-failed" });
    const reader = response.body.getReader();
    // Once the garbage collector has run, Node's fetch may not pass its signal on to the body.
    connection.signal.addEventListener("abort", () => reader.cancel().catch(() => undefined));
    const expected = Number(response.headers.get("content-length")) || size;
    assertWithinLimit(expected);
    for (let received = 0; ; ) {
      const { done, value } = await timed(reader.read());
      connection.signal.throwIfAborted();
      if (done) return receiver.bytes();
      // Neither of the declared sizes is trusted.
      received += value.length;
      assertWithinLimit(received);
      await receiver.add(value, expected);
    }
  } catch (error) {
    hangUp();
    throw error instanceof TurnwiseError ? error : new TurnwiseError({ code: "download-failed" });
  } finally {
    receiver.signal?.removeEventListener("abort", hangUp);
  }
}

function plainReceiver(): Receiver {
  const chunks: Uint8Array[] = [];
  return { add: async (chunk) => void chunks.push(chunk), bytes: () => Buffer.concat(chunks) };
}

/** Runs only during the steps that it is handed, so that waiting for room does not count against a download. */
function stopwatch(limitMs: number, onTimeUp: () => void): <Value>(step: Promise<Value>) => Promise<Value> {
  let leftMs = limitMs;
  return (step) => {
    const started = performance.now();
    const timer = setTimeout(onTimeUp, Math.max(leftMs, 0));
    return step.finally(() => {
      clearTimeout(timer);
      leftMs -= performance.now() - started;
    });
  };
}
