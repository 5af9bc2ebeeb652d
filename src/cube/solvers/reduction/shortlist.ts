/** Keeps about the `room` cheapest of the items that it is offered, by counting them at each cost. */
export class Shortlist {
  /** Nothing that costs this much is wanted any more. */
  limit = 0;
  /** Items, each followed by its cost. Those now over the limit stay until their room is needed. */
  private readonly entries: Int32Array;
  private end = 0;
  /** How many items have each cost, and how many cost less than the limit. */
  private readonly counts: Int32Array;
  private underLimit = 0;

  constructor(
    private readonly room: number,
    highestCost: number,
  ) {
    this.entries = new Int32Array(2 * 2 * room);
    this.counts = new Int32Array(highestCost + 1);
    this.clear();
  }

  /** Only for a cost under the limit. */
  add(item: number, cost: number): void {
    if (this.end === this.entries.length) this.dropOverLimit();
    this.entries[this.end++] = item;
    this.entries[this.end++] = cost;
    this.counts[cost]++;
    for (this.underLimit++; this.underLimit >= this.room; ) this.underLimit -= this.counts[--this.limit];
  }

  /** Empties it into an array, the cheapest first. Returns how many there are of each cost. */
  drainInto(items: Int32Array): number[] {
    const { entries, limit } = this;
    const counts = Array.from(this.counts.subarray(0, limit + 1));
    const next = [0];
    for (const [cost, count] of counts.entries()) next.push(next[cost] + count);
    for (let at = 0; at < this.end; at += 2) {
      const cost = entries[at + 1];
      if (cost <= limit && next[cost] < items.length) items[next[cost]++] = entries[at];
    }
    this.clear();
    return counts;
  }

  private dropOverLimit(): void {
    const { entries, limit } = this;
    let spare = this.room - this.underLimit;
    let kept = 0;
    for (let at = 0; at < this.end; at += 2) {
      const cost = entries[at + 1];
      if (cost > limit || (cost === limit && spare-- <= 0)) continue;
      entries[kept++] = entries[at];
      entries[kept++] = cost;
    }
    this.end = kept;
  }

  private clear(): void {
    this.counts.fill(0);
    [this.limit, this.end, this.underLimit] = [this.counts.length, 0, 0];
  }
}
