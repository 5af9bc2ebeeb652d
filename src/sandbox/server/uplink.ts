interface Transfer {
  bytesLeft: number;
  readonly arrive: () => void;
}

/** The bot's connection to Discord. Requests that are on their way share it evenly, as TCP connections do. */
export class Uplink {
  private bytesPerMs = Infinity;
  private readonly transfers = new Set<Transfer>();
  private since = 0;
  private timer: NodeJS.Timeout | undefined;

  limitTo(megabitsPerSecond: number): void {
    this.change(() => {
      this.bytesPerMs = megabitsPerSecond * 125;
    });
  }

  /** Resolves to whether the bytes arrived. `onHangUp` takes a listener for their sender's giving up. */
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
