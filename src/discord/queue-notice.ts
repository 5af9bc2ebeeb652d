import type { Language } from "../core/language.js";
import type { Placement } from "./answer.js";
import { flagsFor, textBody } from "./request.js";
import { discordText } from "./text.js";
import type { Webhook } from "./webhook.js";

/** A shorter wait needs no explaining, and Discord limits how often a message may be edited. */
const EVERY_MS = 3000;

/** Shows a user who waits their place in the queue. It is a courtesy, so nothing in it is tried twice. */
export class QueueNotice {
  private readonly timer = setInterval(() => this.refresh(), EVERY_MS);
  private shown: number | undefined;
  private sending: Promise<unknown> | undefined;
  /** Where the reply will change a message, that is left as it is, and the notice is a private one of its own. */
  private ownId: Promise<string | undefined> | undefined;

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
    const id = await this.ownId;
    // The reply does not wait for this.
    if (id) this.webhook.delete(id).catch(() => undefined);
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

  private async show(content: string): Promise<unknown> {
    if (this.placement === "update" && !this.ownId) {
      const sent = this.webhook.request("post", undefined, { ...textBody(content), ...flagsFor(true) });
      this.ownId = sent.then(({ id }) => id).catch(() => undefined);
      return sent;
    }
    const id = this.ownId ? await this.ownId : "@original";
    return id && this.webhook.request("patch", id, textBody(content));
  }
}
