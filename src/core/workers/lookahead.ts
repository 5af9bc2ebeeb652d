import pLimit from "p-limit";
import { Place } from "./queue.js";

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
