import type { Language } from "../core/language.js";
import { TurnwiseError } from "../core/problem.js";
import type { ServicesFor, UserServices } from "../core/services.js";
import { discordText } from "../locales/index.js";
import type { Placement } from "./answer.js";
import { flagsFor, textBody } from "./rest.js";
import type { Uplink } from "./uplink.js";
import type { Webhook } from "./webhook.js";

const SLOW_REPLIES_PER_USER = 3;

/** Services that turn every job and download away. Work that needs neither still gets done. */
function refusing(code: "slow-down" | "busy"): UserServices {
  const refuse = (): never => {
    throw new TurnwiseError({ code });
  };
  return { pool: refuse, download: refuse, placeInQueue: () => undefined };
}

/** The slow replies that users are waiting for. */
export class SlowWork {
  /** Only users who are waiting for something have an entry. */
  private readonly counts = new Map<string, number>();
  private readonly interrupters = new Set<() => void>();
  private isInterrupted = false;

  constructor(
    private readonly servicesFor: ServicesFor,
    private readonly uplink: Uplink,
  ) {}

  async run<Done>(work: (services: UserServices) => Promise<Done>, userId: string): Promise<Done> {
    if (this.isInterrupted) throw new TurnwiseError({ code: "restarting" });
    const services = this.servicesOf(userId);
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

  private servicesOf(userId: string): UserServices {
    if ((this.counts.get(userId) ?? 0) >= SLOW_REPLIES_PER_USER) return refusing("slow-down");
    return this.uplink.isBackedUp ? refusing("busy") : this.servicesFor(userId);
  }

  private count(userId: string, change: number): void {
    const count = (this.counts.get(userId) ?? 0) + change;
    if (count > 0) this.counts.set(userId, count);
    else this.counts.delete(userId);
  }
}

/** How often the notice is refreshed. A shorter wait needs none, and Discord limits how often a message is edited. */
const EVERY_MS = 3000;

/** Shows a user who waits their place in the queue. It is a courtesy, so a failure only waits for the next round. */
export class QueueNotice {
  private readonly timer = setInterval(() => this.refresh(), EVERY_MS);
  private shown: number | undefined;
  private sending: Promise<unknown> | undefined;
  /** For an update, the notice is a private message of its own, so that the pressed message stays as it is. */
  private ownId: string | undefined;
  /** An app that a user has installed gets only five follow-ups, and the reply comes first. */
  private postsLeft = 2;

  constructor(
    private readonly webhook: Webhook,
    private readonly placement: Placement,
    private readonly language: Language,
    private readonly placeInQueue: () => number | undefined,
  ) {}

  /** Resolves when no notice is on its way, which could otherwise land on top of the reply. */
  async end(): Promise<void> {
    clearInterval(this.timer);
    await this.sending;
    // The reply does not wait for this.
    if (this.ownId) this.webhook.delete(this.ownId).catch(() => undefined);
  }

  private refresh(): void {
    const place = this.placeInQueue();
    if (this.sending || place === this.shown) return;
    const text = discordText(this.language);
    this.sending = this.show(`⏳ ${place === undefined ? text.yourTurn : text.inQueue(place)}`)
      .then(() => {
        this.shown = place;
      })
      .catch(() => undefined)
      .finally(() => {
        this.sending = undefined;
      });
  }

  private async show(content: string): Promise<void> {
    const id = this.placement === "update" ? this.ownId : "@original";
    if (id) await this.webhook.request("patch", id, textBody(content));
    else if (this.postsLeft-- > 0) {
      this.ownId = (await this.webhook.request("post", undefined, { ...textBody(content), ...flagsFor(true) })).id;
    }
  }
}
