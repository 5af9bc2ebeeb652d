/** Keeps the contests going with no interaction: it closes rounds, sends the posts that are owed, and sweeps. */

import pLimit from "p-limit";
import { sweep } from "../../src/contest/erasure.js";
import { ANNOUNCEMENT, claim, duePosts, noteSending, type Post, postpone, settle } from "../../src/contest/outbox.js";
import type { Round } from "../../src/contest/rounds.js";
import { finishAllDue, stopRepeating } from "../../src/contest/schedule.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { UNIT_MS, within } from "../../src/core/timing.js";
import type { Logger } from "../../src/discord/log.js";
import type { Poster, PostRefusal } from "../../src/discord/poster.js";
import type { Store } from "../../src/store/store.js";
import { markOf, messageFor } from "./posts.js";

const EVERY_MS = { look: 1000, sweep: UNIT_MS.hour };
const CHANNELS_AT_ONCE = 4;
/** For a post on its way. One that is cut short is looked for in its channel after the restart. */
const STOP_MS = 3000;
/** With the pauses between them, half a minute and about a week. */
const MOST_FAILURES = { ofThePost: 5, ofOtherKinds: 1000 };

/** Every replica that has the token runs one. The database decides which of them does each thing. */
export class Clerk {
  private readonly timers = new Set<NodeJS.Timeout>();
  private readonly underWay = new Set<Promise<void>>();
  private stopping: Promise<unknown> | undefined;

  constructor(
    private readonly store: Store,
    private readonly poster: Poster,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.repeat(EVERY_MS.look, () => this.catchUp());
    this.repeat(EVERY_MS.sweep, () => sweep(this.store, () => this.poster.serverIds(), Date.now()));
  }

  async stop(): Promise<void> {
    for (const timer of this.timers) clearTimeout(timer);
    this.stopping ??= within(STOP_MS, Promise.all(this.underWay));
    await this.stopping;
  }

  /** Closes the rounds whose deadlines have passed, and sends all that is due. */
  async catchUp(): Promise<void> {
    for (let hadPosts = true; hadPosts && !this.stopping; ) {
      await finishAllDue(this.store, Date.now());
      const posts = await this.store.read((db) => duePosts(db, Date.now()));
      await pLimit(CHANNELS_AT_ONCE).map(posts, async (due) => {
        const post = await this.store.change((db) => claim(db, due, Date.now()));
        if (post) await this.deliver(post);
      });
      hadPosts = posts.length > 0;
    }
  }

  /** Sends the announcement that `start` has claimed. One that has not gone is tried again, like any post. */
  announce(round: Round): Promise<"sent" | "failing" | PostRefusal> {
    return this.deliver({ round, part: ANNOUNCEMENT, failures: 0, sentAt: undefined });
  }

  private async deliver(post: Post): Promise<"sent" | "failing" | PostRefusal> {
    const outcome = await this.send(post).catch((error) => {
      this.log.warn({ error }, "post failed");
      return "failing" as const;
    });
    if (outcome !== "sent" && outcome !== "failing") this.log.warn({ refusal: outcome }, "post refused");
    if (outcome === "no-channel") await stopRepeating(this.store, post.round);
    // A post that Discord will never take must not hold up the channel's later ones.
    const isOver =
      outcome === "sent" ||
      outcome === "no-channel" ||
      post.failures >= MOST_FAILURES[outcome === "refused" ? "ofThePost" : "ofOtherKinds"];
    await this.store.change<unknown>((db) => (isOver ? settle(db, post) : postpone(db, post, Date.now())));
    return outcome;
  }

  private async send(post: Post): Promise<"sent" | PostRefusal> {
    const { round, part, sentAt } = post;
    if (sentAt !== undefined && (await this.poster.hasArrived(round.channelId, markOf(post), sentAt))) return "sent";
    const message = await this.store.read((db) => messageFor(db, post));
    if (!message) return "sent";
    await this.store.change((db) => noteSending(db, post, Date.now()));
    return (await this.poster.post(round.channelId, message, `${round.id}-${part}`)) ?? "sent";
  }

  private repeat(pauseMs: number, chore: () => Promise<void>): void {
    const work = (this.store.isInUse ? chore() : Promise.resolve())
      .catch((error) => {
        // The store has logged its own failures.
        if (!(error instanceof TurnwiseError)) this.log.warn({ error }, "contest chore failed");
      })
      .finally(() => {
        this.underWay.delete(work);
        if (this.stopping) return;
        const timer = setTimeout(() => {
          this.timers.delete(timer);
          this.repeat(pauseMs, chore);
        }, pauseMs);
        this.timers.add(timer);
      });
    this.underWay.add(work);
  }
}
