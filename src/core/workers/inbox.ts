import pLimit from "p-limit";
import { sum } from "../collections.js";
import { MAX_BYTES, type Receiver } from "../download.js";
import { collectYoungGarbage } from "../heap.js";
import { Ticket } from "./queue.js";

/** Files share this much room. Only bytes that have arrived count, so a download that hangs takes next to none. */
const SHARED_BYTES = 13_000_000;
/** Discord's upload limit for most users. A larger file always takes the overflow slot. */
const LARGEST_SHARED_FILE = 10 * 2 ** 20;
/** A job that needs more would bring the bot to its limit, if the overflow slot held another file meanwhile. */
const HEAVY_JOB_MEGABYTES = 100;
/** V8 would let 32 MB of a download's spent chunks pile up, and glibc would then keep their memory. */
const COLLECT_EVERY_BYTES = 2_000_000;
/** A download that is slower has stalled. At a higher rate, a slow link would be split among ever more of them. */
const STALL = { ms: 1000, bytes: 40_000 };
/** A file that has waited so long for room goes first, before its half-read connection is closed. */
const OVERDUE_MS = 20_000;

/** A file that waits for room for `byteCount` bytes in all. */
interface Waiter {
  readonly byteCount: number;
  readonly expected: number;
  readonly since: number;
  readonly resume: () => void;
}

/**
 * Bounds the bytes of the files that wait for a worker. A file that finds no shared room waits for the one overflow
 * slot, which holds any file whole. So some file can always be finished, however many are half fetched.
 */
export class Inbox {
  readonly lookahead = new Lookahead(
    (ticket) => ticket.isStalled || (this.waiting.has(ticket) && Boolean(this.overflow?.ticket.isStalled)),
  );
  private readonly shares = new Map<Ticket, number>();
  private readonly waiting = new Map<Ticket, Waiter>();
  private overflow: { readonly ticket: Ticket; byteCount: number } | undefined;
  private spentBytes = 0;

  /** Takes room for `byteCount` bytes in all, if there is some now. `expected` is the declared size of the file. */
  takeRoom(ticket: Ticket, byteCount: number, expected: number): boolean {
    if (this.overflow?.ticket !== ticket) return this.share(ticket, byteCount, expected);
    this.overflow.byteCount = byteCount;
    return true;
  }

  /** Like `takeRoom`, but waits until there is some. */
  async makeRoom(ticket: Ticket, byteCount: number, expected: number): Promise<void> {
    ticket.signal.throwIfAborted();
    if (this.takeRoom(ticket, byteCount, expected)) return;
    const since = performance.now();
    const resumed = new Promise<void>((resume) => this.waiting.set(ticket, { byteCount, expected, since, resume }));
    this.dispatch();
    await ticket.until(resumed);
  }

  /** A heavy job takes the overflow slot too, so that no other large file is held while it runs. */
  async reserveFor(ticket: Ticket, megabytes: number): Promise<void> {
    if (megabytes > HEAVY_JOB_MEGABYTES) await this.makeRoom(ticket, 0, Infinity);
  }

  /** Notes that a chunk has been copied, and is garbage. */
  spend(byteCount: number): void {
    this.spentBytes += byteCount;
    if (this.spentBytes < COLLECT_EVERY_BYTES) return;
    this.spentBytes = 0;
    collectYoungGarbage();
  }

  release(ticket: Ticket): void {
    this.shares.delete(ticket);
    this.waiting.delete(ticket);
    if (this.overflow?.ticket === ticket) this.overflow = undefined;
    this.lookahead.release(ticket);
    this.dispatch();
  }

  /** Hands out what room there is, and lets more files be fetched. */
  dispatch(): void {
    // A stalled file gives up the overflow slot, if what has come of it fits in the shared room.
    const { overflow } = this;
    if (overflow?.ticket.isStalled && this.waiting.size > 0 && this.share(overflow.ticket, overflow.byteCount, 0))
      this.overflow = undefined;

    const overdue = performance.now() - OVERDUE_MS;
    const byTurn = [...this.waiting].sort(
      ([a, first], [b, second]) =>
        Math.min(first.since, overdue) - Math.min(second.since, overdue) || Ticket.byTurn(a, b),
    );
    for (const [ticket, { byteCount, expected, resume }] of byTurn) {
      if (!this.share(ticket, byteCount, expected)) {
        if (this.overflow) continue;
        this.overflow = { ticket, byteCount };
        this.shares.delete(ticket);
      }
      this.waiting.delete(ticket);
      resume();
    }
    this.lookahead.admit();
  }

  private share(ticket: Ticket, byteCount: number, expected: number): boolean {
    const others = sum([...this.shares.values()]) - (this.shares.get(ticket) ?? 0);
    const fits = others + byteCount <= SHARED_BYTES && Math.max(byteCount, expected) <= LARGEST_SHARED_FILE;
    if (fits) this.shares.set(ticket, byteCount);
    return fits;
  }
}

/** One job's file in the inbox. */
export class InboxFile implements Receiver {
  /** It grows without copying, and gives its memory back without waiting for the garbage collector. */
  private buffer: ArrayBuffer | undefined;
  private stallTimer: NodeJS.Timeout | undefined;
  /** What has come since that timer was set. */
  private recentBytes = 0;

  constructor(
    private readonly inbox: Inbox,
    private readonly ticket: Ticket,
  ) {}

  /** @internal */
  get signal(): AbortSignal {
    return this.ticket.signal;
  }

  /** Fetches the file, once the job's turn is near. */
  fill<Input>(fetch: (receiver: Receiver) => Promise<Input>): Promise<Input> {
    return this.inbox.lookahead
      .fetchInTurn(this.ticket, () => {
        this.signal.throwIfAborted();
        this.ticket.startFetching();
        this.watchForStall();
        return fetch(this);
      })
      .finally(() => this.stopWatching());
  }

  async add(chunk: Uint8Array, expected: number): Promise<void> {
    this.signal.throwIfAborted();
    this.buffer ??= new ArrayBuffer(0, { maxByteLength: MAX_BYTES });
    const filled = this.buffer.byteLength;
    if (!this.inbox.takeRoom(this.ticket, filled + chunk.length, expected)) {
      // Waiting for room is no stall.
      this.stopWatching();
      await this.inbox.makeRoom(this.ticket, filled + chunk.length, expected);
      this.signal.throwIfAborted();
      this.watchForStall();
    }
    this.buffer.resize(filled + chunk.length);
    new Uint8Array(this.buffer, filled, chunk.length).set(chunk);
    this.inbox.spend(chunk.length);
    this.recentBytes += chunk.length;
    if (this.recentBytes >= STALL.bytes) this.watchForStall();
  }

  bytes(): Uint8Array {
    return this.buffer ? new Uint8Array(this.buffer, 0, this.buffer.byteLength) : new Uint8Array();
  }

  /** Frees the bytes. Their room stays taken until the job ends, since the worker now has a copy. */
  empty(): void {
    this.buffer?.resize(0);
  }

  private watchForStall(): void {
    this.stopWatching();
    this.recentBytes = 0;
    this.stallTimer = setTimeout(() => {
      this.ticket.isStalled = true;
      this.inbox.dispatch();
    }, STALL.ms);
  }

  private stopWatching(): void {
    clearTimeout(this.stallTimer);
    this.ticket.isStalled = false;
  }
}

/** The input that is being worked on, and enough behind it to hide a download's latency. */
const INPUTS_AT_THE_FRONT = 4;
/** Stalled fetches are passed over, so without a cap a library's batch could run out of sockets and open files. */
const FETCHES_AT_ONCE = 128;

/**
 * Fetches an input only when its turn is near, so that nobody far back holds a connection open or takes the room and
 * the bandwidth of those in front.
 */
class Lookahead {
  private readonly admitted = new Set<Ticket>();
  private readonly waiting = new Map<Ticket, () => void>();
  private readonly fetching = pLimit(FETCHES_AT_ONCE);

  /** An input that `isHeldUp` does not count among those at the front, so the next ones go past it. */
  constructor(private readonly isHeldUp: (ticket: Ticket) => boolean) {}

  /** `release` must follow, even if it fails. */
  async fetchInTurn<Input>(ticket: Ticket, fetch: () => Promise<Input>): Promise<Input> {
    const admitted = new Promise<void>((resolve) => this.waiting.set(ticket, resolve));
    this.admit();
    await ticket.until(admitted);
    return ticket.until(this.fetching(fetch));
  }

  release(ticket: Ticket): void {
    this.admitted.delete(ticket);
    this.waiting.delete(ticket);
    this.admit();
  }

  admit(): void {
    const moving = [...this.admitted].filter((ticket) => !this.isHeldUp(ticket));
    for (const ticket of [...moving, ...this.waiting.keys()].sort(Ticket.byTurn).slice(0, INPUTS_AT_THE_FRONT)) {
      this.waiting.get(ticket)?.();
      this.waiting.delete(ticket);
      this.admitted.add(ticket);
    }
  }
}
