import {
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord-api-types/v10";
import { Backoff, within } from "../core/timing.js";
import type { File } from "./answer.js";
import { type Payload, timeOf } from "./interaction.js";
import type { Logger } from "./log.js";
import { hasCode, isInDoubt, isRefusal, OutOfTime, rateLimitMs, withRetries } from "./rest.js";
import { NotUploaded, type Uplink } from "./uplink.js";

const DEADLINE_MS = 3000;
/** The time allowed for a request to reach Discord. */
const TRAVEL_MS = 150;
/** With only this much time left, a request that has had no answer is hedged: a second one goes out beside it. */
const HEDGE_MS = 900;
const LONGEST_PAUSE_MS = 300;
/** How long files may wait for the uplink and still ride in the first response. */
const UPLOAD_WAIT_MS = 500;
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** What is known of a first response that Discord has. */
export interface Receipt {
  /** Discord had already taken an earlier one. */
  readonly isRepeat?: boolean;
  /** Whether its message is private, where that was asked and Discord has said. */
  readonly isPrivate?: boolean;
}

/** An interaction's first response. It is always tried once, and again only within Discord's 3 seconds. */
export class Callback {
  /** How many attempts failed in a way that leaves it open whether Discord took them. */
  attemptsInDoubt = 0;
  private failure: unknown;
  private readonly deadline: number;
  private readonly backoff = new Backoff(LONGEST_PAUSE_MS);

  constructor(
    private readonly uplink: Uplink,
    private readonly payload: Payload,
    private readonly log: Logger,
  ) {
    this.deadline = performance.now() + DEADLINE_MS - TRAVEL_MS - ageOf(payload);
  }

  /** Sends a response that has no files. `withResponse` asks Discord whether its message came out private. */
  async send(body: object, withResponse = false): Promise<Receipt> {
    if (this.failure && !(await this.backoff.pause(this.deadline, rateLimitMs(this.failure)))) {
      throw new OutOfTime(this.failure);
    }
    return withRetries(() => this.attempt(body, [], withResponse), this.deadline, this.backoff);
  }

  /** Tries a response with files, once. Resolves to nothing where a deferral now has the better chance. */
  async upload(body: object, files: readonly File[], withResponse: boolean): Promise<Receipt | undefined> {
    if (this.failure || this.msUntilHedge < UPLOAD_WAIT_MS) return undefined;
    try {
      return await this.attempt(body, files, withResponse);
    } catch (error) {
      if (isRefusal(error)) throw error;
      return undefined;
    }
  }

  private get msUntilHedge(): number {
    return this.deadline - HEDGE_MS - performance.now();
  }

  private async attempt(body: object, files: readonly File[], withResponse: boolean): Promise<Receipt> {
    const route = Routes.interactionCallback(this.payload.id, this.payload.token);
    const query = withResponse ? WITH_RESPONSE : undefined;
    const sent = this.uplink.send("post", route, { body, query, files, waitMs: UPLOAD_WAIT_MS });
    try {
      const { msUntilHedge } = this;
      if (msUntilHedge > 0 && !(await within(msUntilHedge, sent))) throw new Error("Discord has not answered yet");
      const result = (await sent) as Partial<RESTPostAPIInteractionCallbackWithResponseResult> | undefined;
      return { isPrivate: result?.interaction?.response_message_ephemeral };
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) {
        if (this.attemptsInDoubt === 0) this.log.warn({ code: error.code }, "already acknowledged");
        return { isRepeat: true };
      }
      if (error instanceof NotUploaded) throw error;
      if (isInDoubt(error)) this.attemptsInDoubt++;
      this.failure = error;
      throw error;
    }
  }
}

/**
 * How old an interaction is. An age that no live one can have means that this machine's clock is off, and counts as 0.
 */
function ageOf(payload: Payload): number {
  const age = Date.now() - timeOf(payload);
  return age > 0 && age < DEADLINE_MS ? age : 0;
}
