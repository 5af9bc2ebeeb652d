import { TurnwiseError } from "../core/problem.js";
import type { Services, ServicesFor } from "../core/services.js";

const SLOW_REPLIES_PER_USER = 3;

/** For a user who is already waiting for that many. Work that needs no worker and no download is still done. */
const NO_MORE_SERVICES: Services = { pool: slowDown, download: slowDown };

function slowDown(): never {
  throw new TurnwiseError({ code: "slow-down" });
}

/** The slow replies that users are waiting for. */
export class SlowWork {
  /** Only users who are waiting for something have an entry. */
  private readonly counts = new Map<string, number>();
  private readonly interrupters = new Set<() => void>();
  private isInterrupted = false;

  constructor(private readonly servicesFor: ServicesFor) {}

  async run<Done>(work: (services: Services) => Promise<Done>, userId: string): Promise<Done> {
    if (this.isInterrupted) throw new TurnwiseError({ code: "restarting" });
    const services =
      (this.counts.get(userId) ?? 0) < SLOW_REPLIES_PER_USER ? this.servicesFor(userId) : NO_MORE_SERVICES;
    let interrupt = (): void => undefined;
    const interrupted = new Promise<never>((_, reject) => {
      interrupt = () => reject(new TurnwiseError({ code: "restarting" }));
    });
    this.interrupters.add(interrupt);
    this.count(userId, 1);
    try {
      return await Promise.race([work(services), interrupted]);
    } finally {
      this.interrupters.delete(interrupt);
      this.count(userId, -1);
    }
  }

  /** Fails all of it, and any that follows, as `restarting`. */
  interrupt(): void {
    this.isInterrupted = true;
    for (const interrupt of this.interrupters) interrupt();
  }

  private count(userId: string, change: number): void {
    const count = (this.counts.get(userId) ?? 0) + change;
    if (count > 0) this.counts.set(userId, count);
    else this.counts.delete(userId);
  }
}
