import pLimit from "p-limit";
import { sum } from "../collections.js";
import { MAX_BYTES, type Receiver } from "../download.js";
import { collectYoungGarbage } from "../heap.js";
import { Place } from "./queue.js";

/** Files share this room, by the bytes that have really come, so one that hangs takes next to none. */
const SHARED_BYTES = 13_000_000;
/** Discord's limit for most users. */
const LARGEST_SHARING = 10 * 2 ** 20;
/** In megabytes. Any more, with a full inbox, would bring the bot to its limit. */
const MOST_BESIDE_THE_BERTH = 100;
/** V8 would let 32 MB of a download's spent chunks pile up, and glibc would then keep their memory. */
const COLLECT_EVERY_BYTES = 2_000_000;
/** A download that is slower has stalled. At a higher rate, a slow link would be split among ever more of them. */
const STALL = { ms: 1000, bytes: 40_000 };
/** A file that has waited so long for room goes first, before its half-read connection is closed. */
const OVERDUE_MS = 20_000;

/** A file that waits to hold so many bytes. */
interface Waiter {
  readonly byteCount: number;
  readonly expected: number;
  readonly since: number;
  readonly resume: () => void;
}

/**
 * Bounds the bytes of the files that wait for a worker. A file that finds no shared room waits for the one berth,
 * which holds any file whole. So some file can always be finished, however many are half fetched.
 */
export class Inbox {
  readonly lookahead = new Lookahead(
    (place) => place.isStalled || (this.waiting.has(place) && Boolean(this.berth?.place.isStalled)),
  );
  private readonly shares = new Map<Place, number>();
  private readonly waiting = new Map<Place, Waiter>();
  private berth: { readonly place: Place; byteCount: number } | undefined;
  private spentBytes = 0;

  /** Takes room for so many bytes in all, of a file that is expected to have so many, if there is some now. */
  takeRoom(place: Place, byteCount: number, expected: number): boolean {
    if (this.berth?.place !== place) return this.share(place, byteCount, expected);
    this.berth.byteCount = byteCount;
    return true;
  }

  /** Waits until it has taken that room. */
  async makeRoom(place: Place, byteCount: number, expected: number): Promise<void> {
    place.signal.throwIfAborted();
    if (this.takeRoom(place, byteCount, expected)) return;
    const since = performance.now();
    const resumed = new Promise<void>((resume) => this.waiting.set(place, { byteCount, expected, since, resume }));
    this.moveOn();
    await place.until(resumed);
  }

  /** A job that takes very much memory waits for the berth too, so that no other large file is held meanwhile. */
  async clearWayFor(place: Place, megabytes: number): Promise<void> {
    if (megabytes > MOST_BESIDE_THE_BERTH) await this.makeRoom(place, 0, Infinity);
  }

  /** Notes that a chunk has been copied, and is garbage. */
  spend(byteCount: number): void {
    this.spentBytes += byteCount;
    if (this.spentBytes < COLLECT_EVERY_BYTES) return;
    this.spentBytes = 0;
    collectYoungGarbage();
  }

  release(place: Place): void {
    this.shares.delete(place);
    this.waiting.delete(place);
    if (this.berth?.place === place) this.berth = undefined;
    this.lookahead.release(place);
    this.moveOn();
  }

  /** Hands out what room there is, and lets more files be fetched. */
  moveOn(): void {
    // A file that has stalled gives up the berth, where the shared room can hold what has come of it.
    const { berth } = this;
    if (berth?.place.isStalled && this.waiting.size > 0 && this.share(berth.place, berth.byteCount, 0))
      this.berth = undefined;

    const overdue = performance.now() - OVERDUE_MS;
    const inTurn = [...this.waiting].sort(
      ([a, first], [b, second]) =>
        Math.min(first.since, overdue) - Math.min(second.since, overdue) || Place.inTurn(a, b),
    );
    for (const [place, { byteCount, expected, resume }] of inTurn) {
      if (!this.share(place, byteCount, expected)) {
        if (this.berth) continue;
        this.berth = { place, byteCount };
        this.shares.delete(place);
      }
      this.waiting.delete(place);
      resume();
    }
    this.lookahead.admit();
  }

  private share(place: Place, byteCount: number, expected: number): boolean {
    const others = sum([...this.shares.values()]) - (this.shares.get(place) ?? 0);
    const fits = others + byteCount <= SHARED_BYTES && Math.max(byteCount, expected) <= LARGEST_SHARING;
    if (fits) this.shares.set(place, byteCount);
    return fits;
  }
}

/** One job's file in the inbox. */
export class Tray implements Receiver {
  /** It grows without copying, and gives its memory back without waiting for the garbage collector. */
  private buffer: ArrayBuffer | undefined;
  private stallTimer: NodeJS.Timeout | undefined;
  /** What has come since that timer was set. */
  private recentBytes = 0;

  constructor(
    private readonly inbox: Inbox,
    private readonly place: Place,
  ) {}

  /** @internal */
  get signal(): AbortSignal {
    return this.place.signal;
  }

  /** Runs a fetch into this tray, once the job's turn is near. */
  fill<Input>(fetch: (receiver: Receiver) => Promise<Input>): Promise<Input> {
    return this.inbox.lookahead
      .fetchInTurn(this.place, () => {
        this.signal.throwIfAborted();
        this.place.startFetching();
        this.watchForStall();
        return fetch(this);
      })
      .finally(() => this.stopWatching());
  }

  async add(chunk: Uint8Array, expected: number): Promise<void> {
    this.signal.throwIfAborted();
    this.buffer ??= new ArrayBuffer(0, { maxByteLength: MAX_BYTES });
    const filled = this.buffer.byteLength;
    if (!this.inbox.takeRoom(this.place, filled + chunk.length, expected)) {
      // Waiting for room is no stall.
      this.stopWatching();
      await this.inbox.makeRoom(this.place, filled + chunk.length, expected);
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

  /** The room stays taken until the job ends, for the worker's copy. */
  empty(): void {
    this.buffer?.resize(0);
  }

  private watchForStall(): void {
    this.stopWatching();
    this.recentBytes = 0;
    this.stallTimer = setTimeout(() => {
      this.place.isStalled = true;
      this.inbox.moveOn();
    }, STALL.ms);
  }

  private stopWatching(): void {
    clearTimeout(this.stallTimer);
    this.place.isStalled = false;
  }
}

/** The input that is being worked on, and enough behind it to hide a download's latency. */
const INPUTS_AT_THE_FRONT = 4;
/** Were they all to stall, a library's batch would run out of sockets and open files. */
const FETCHES_AT_ONCE = 128;

/**
 * Fetches an input only when its turn is near, so that nobody far back holds a connection open or takes the room and
 * the bandwidth of those in front.
 */
export class Lookahead {
  private readonly admitted = new Set<Place>();
  private readonly waiting = new Map<Place, () => void>();
  private readonly fetching = pLimit(FETCHES_AT_ONCE);

  /** Those who are behind an input that is held up go past it. */
  constructor(private readonly isHeldUp: (place: Place) => boolean) {}

  /** Whatever comes of it, `release` must follow. */
  async fetchInTurn<Input>(place: Place, fetch: () => Promise<Input>): Promise<Input> {
    const admitted = new Promise<void>((resolve) => this.waiting.set(place, resolve));
    this.admit();
    await place.until(admitted);
    return place.until(this.fetching(fetch));
  }

  release(place: Place): void {
    this.admitted.delete(place);
    this.waiting.delete(place);
    this.admit();
  }

  admit(): void {
    const moving = [...this.admitted].filter((place) => !this.isHeldUp(place));
    for (const place of [...moving, ...this.waiting.keys()].sort(Place.inTurn).slice(0, INPUTS_AT_THE_FRONT)) {
      this.waiting.get(place)?.();
      this.waiting.delete(place);
      this.admitted.add(place);
    }
  }
}
