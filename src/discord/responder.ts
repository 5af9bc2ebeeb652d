import type { REST } from "discord.js";
import { TurnwiseError } from "../core/problem.js";
import type { Services, ServicesFor } from "../core/services.js";
import { type Reply, type Response, reply, type SlowReply, withoutFiles } from "./answer.js";
import type { App } from "./app.js";
import { discordJs } from "./discord-js.js";
import { Exchange, hasExpired } from "./exchange.js";
import { type Context, contextOf, type Interaction, type Payload, readInteraction } from "./interaction.js";
import { describeError, type Logger } from "./log.js";
import type { Metrics, Outcome } from "./metrics.js";

/** Half of Discord's 3 seconds, which leaves the rest for the network and a retry. */
const DEFER_AFTER_MS = 1500;
const SLOW_REPLIES_PER_USER = 3;

/** For a user who is already waiting for that many. Work that needs no worker and no download is still done. */
const NO_MORE_SERVICES: Services = { pool: slowDown, download: slowDown };

function slowDown(): never {
  throw new TurnwiseError({ code: "slow-down" });
}

/** Answers interactions, from the gateway and the HTTP endpoint alike: keeps the deadline and catches every error. */
export class Responder {
  private readonly rest: REST;
  private readonly underWay = new Set<Promise<void>>();
  /** Only users who are waiting for something have an entry. */
  private readonly slowReplies = new Map<string, number>();

  constructor(
    private readonly app: App,
    private readonly servicesFor: ServicesFor,
    apiUrl: string | undefined,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    // Replies are exempt from Discord's global limit, and each late one leaves a bucket behind until the next sweep.
    const limits = { globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000, hashSweepInterval: 60_000 };
    this.rest = new discordJs.REST({ ...limits, hashLifetime: 60_000, ...(apiUrl && { api: apiUrl }) });
  }

  /** Resolves once the interaction is acknowledged, or never will be. It does not reject. */
  respond(payload: Payload): Promise<void> {
    return new Promise((acknowledged) => {
      const work = this.answer(payload, acknowledged)
        .catch((error) => this.log.error({ error: describeError(error) }, "interaction unreadable"))
        .finally(() => {
          this.underWay.delete(work);
          acknowledged();
        });
      this.underWay.add(work);
    });
  }

  /** Waits for the replies under way. */
  async drain(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  private async answer(payload: Payload, onDeferred: () => void): Promise<void> {
    const started = performance.now();
    const exchange = new Exchange(this.rest, payload);
    const context = contextOf(payload);
    let interaction: Interaction = { ...context, kind: "other" };
    let command = "unknown";
    let outcome: Outcome = "ok";
    try {
      interaction = readInteraction(payload, context);
      const route = this.app.route(interaction);
      command = route.name;
      const answer = route.run();
      const response = answer.kind === "slow" ? await this.waitFor(answer, context, exchange, onDeferred) : answer;
      await this.deliver(response, context, exchange);
    } catch (error) {
      outcome = await this.apologise(error, command, interaction, exchange);
    }
    const ms = performance.now() - started;
    this.metrics.record(command, outcome, ms);
    this.log.debug({ command, outcome, ms: Math.round(ms) }, "answered");
  }

  private async waitFor(
    slow: SlowReply,
    { user }: Context,
    exchange: Exchange,
    onDeferred: () => void,
  ): Promise<Reply> {
    const services =
      (this.slowReplies.get(user.id) ?? 0) < SLOW_REPLIES_PER_USER ? this.servicesFor(user.id) : NO_MORE_SERVICES;
    this.countSlowReplies(user.id, 1);
    let deferring: Promise<void> | undefined;
    const timer = setTimeout(() => {
      // If the deferral fails, the reply itself is still tried, and reports what is wrong.
      deferring = exchange.defer(slow.placement).then(onDeferred, () => undefined);
    }, DEFER_AFTER_MS);
    try {
      return await slow.work(services);
    } finally {
      clearTimeout(timer);
      this.countSlowReplies(user.id, -1);
      await deferring;
    }
  }

  private countSlowReplies(userId: string, change: number): void {
    const count = (this.slowReplies.get(userId) ?? 0) + change;
    if (count > 0) this.slowReplies.set(userId, count);
    else this.slowReplies.delete(userId);
  }

  /** Sends a response or, where Discord refuses its files, its text alone. */
  private async deliver(response: Response, { language }: Context, exchange: Exchange): Promise<void> {
    try {
      await exchange.send(response);
    } catch (error) {
      if (hasExpired(error) || response.kind !== "reply" || response.message.files.length === 0) throw error;
      this.log.warn({ error: describeError(error) }, "upload refused");
      await exchange.send(reply(response.placement, withoutFiles(response.message, language)));
    }
  }

  private async apologise(
    error: unknown,
    command: string,
    interaction: Interaction,
    exchange: Exchange,
  ): Promise<Outcome> {
    if (hasExpired(error)) return this.giveUp(error, command);
    const problem = error instanceof TurnwiseError ? error.problem : undefined;
    const outcome = outcomeOf(problem?.code);
    if (outcome === "error") this.log.error({ command, error: describeError(error) }, "command failed");
    const response: Response =
      interaction.kind === "autocomplete"
        ? { kind: "choices", choices: [] }
        : reply("private", this.app.explain(problem, interaction));
    return this.deliver(response, interaction, exchange).then(
      () => outcome,
      (failure) => this.giveUp(failure, command),
    );
  }

  private giveUp(error: unknown, command: string): Outcome {
    this.log.warn({ command, error: describeError(error) }, "reply undelivered");
    return "undelivered";
  }
}

function outcomeOf(code: TurnwiseError["code"] | undefined): Outcome {
  if (code === undefined || code === "timeout" || code === "worker-failed") return "error";
  return code === "busy" || code === "slow-down" ? code : "refused";
}
