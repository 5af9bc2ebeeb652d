import { type ErrorCode, Refusal } from "../rules/refusal.js";

interface RequestFault {
  method?: string;
  /** A part of the path, or a pattern for it, such as "/callback" or "@original". */
  path?: string | RegExp;
  /** Only requests that carry a file match. */
  withFiles?: boolean;
  /** How many matching requests fail: 1 by default, and all of them in an outage. */
  times?: number;
  /** Makes it an outage, which starts now and lasts this long. */
  forMs?: number;
  /** An HTTP status such as 429 or 502. It is ignored with `code`, which has its own. */
  status?: number;
  code?: ErrorCode;
  /** In seconds, for a 429. */
  retryAfter?: number;
  /** The request takes effect, and only its response is lost. */
  afterEffect?: boolean;
  /** No response at all: the connection is closed, reset, or left open for good. */
  socket?: "close" | "reset" | "hang";
  /** How long the failure takes to come. */
  delayMs?: number;
}

export type Injection = RequestFault & { refusal: Refusal };

/** What the log shows for a request that got no response. */
const NO_STATUS = 0;

/** Ways to make the REST API and the CDN misbehave. */
export class Faults {
  readonly link = new SlowLink();
  private planned: (RequestFault & { times: number; until: number })[] = [];

  failRequests(fault: RequestFault): void {
    const { forMs = Infinity, times = fault.forMs === undefined ? 1 : Infinity } = fault;
    this.planned.push({ ...fault, times, until: performance.now() + forMs });
  }

  /** The bot's REST requests share a link of this speed, until `clear`. */
  slowUplink(megabitsPerSecond: number): void {
    this.link.limitTo(megabitsPerSecond);
  }

  /** Refuses every request that carries a file, until `clear`. */
  refuseUploads(code: ErrorCode = 50013): void {
    this.failRequests({ withFiles: true, code, times: Infinity });
  }

  clear(): void {
    this.planned = [];
    this.link.limitTo(Infinity);
  }

  /** The failure that is due for this request, if any. */
  take(method: string, path: string, hasFiles: boolean): Injection | undefined {
    this.planned = this.planned.filter(({ times, until }) => times > 0 && performance.now() < until);
    const fault = this.planned.find((planned) => matches(planned, method, path) && (hasFiles || !planned.withFiles));
    if (!fault) return undefined;
    fault.times--;
    return { ...fault, refusal: refusalFor(fault) };
  }
}

function matches({ method: wanted, path: pattern = "" }: RequestFault, method: string, path: string): boolean {
  return (wanted ?? method) === method && (typeof pattern === "string" ? path.includes(pattern) : pattern.test(path));
}

function refusalFor({ status, code, socket, retryAfter = 0.1 }: RequestFault): Refusal {
  if (socket) return new Refusal(NO_STATUS, { message: `No response (${socket})`, code: 0 });
  if (code) return Refusal.of(code);
  if (status !== 429) return Refusal.plain(status ?? 500);
  const body = { message: "You are being rate limited.", code: 0, retry_after: retryAfter, global: false };
  return new Refusal(429, body, {
    "retry-after": String(retryAfter),
    "x-ratelimit-limit": "5",
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(Date.now() / 1000 + retryAfter),
    "x-ratelimit-reset-after": String(retryAfter),
    "x-ratelimit-scope": "user",
  });
}

interface Transfer {
  bytesLeft: number;
  readonly arrive: () => void;
}

/** Simulates the bot's connection to Discord. Requests in flight share it evenly, as TCP connections do. */
class SlowLink {
  private bytesPerMs = Infinity;
  private readonly transfers = new Set<Transfer>();
  private since = 0;
  private timer: NodeJS.Timeout | undefined;

  limitTo(megabitsPerSecond: number): void {
    this.change(() => {
      this.bytesPerMs = megabitsPerSecond * 125;
    });
  }

  /** Resolves to whether the bytes arrived. `onHangUp` registers a listener for when their sender gives up. */
  carry(bytes: number, onHangUp: (listener: () => void) => void): Promise<boolean> | boolean {
    if (this.bytesPerMs === Infinity) return true;
    return new Promise((resolve) => {
      const transfer = { bytesLeft: bytes, arrive: () => resolve(true) };
      this.change(() => this.transfers.add(transfer));
      onHangUp(() => {
        this.change(() => this.transfers.delete(transfer));
        resolve(false);
      });
    });
  }

  /** Credits each transfer with its share so far, makes the change, and waits for the next one to end. */
  private change(apply: () => void): void {
    const now = performance.now();
    const share =
      this.bytesPerMs === Infinity ? Infinity : ((now - this.since) * this.bytesPerMs) / this.transfers.size;
    this.since = now;
    for (const transfer of this.transfers) {
      transfer.bytesLeft -= share;
      if (transfer.bytesLeft >= 1) continue;
      this.transfers.delete(transfer);
      transfer.arrive();
    }
    apply();
    clearTimeout(this.timer);
    if (this.transfers.size === 0) return;
    const least = Math.min(...[...this.transfers].map(({ bytesLeft }) => bytesLeft));
    const ms = Math.ceil((least * this.transfers.size) / this.bytesPerMs);
    this.timer = setTimeout(() => this.change(() => undefined), ms);
  }
}
