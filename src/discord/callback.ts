import type { REST, RequestData } from "discord.js";
import {
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord-api-types/v10";
import { discordJs } from "./discord-js.js";
import type { Payload } from "./interaction.js";
import type { Logger } from "./log.js";
import { hasCode, isInDoubt, OutOfTime, withRetries } from "./retry.js";

const DEADLINE_MS = 3000;
/** What a request needs to reach Discord. */
const TRAVEL_MS = 150;

/** Discord's account of a callback, where it was asked for and has arrived. */
type Receipt = Partial<RESTPostAPIInteractionCallbackWithResponseResult> | undefined;

/** An interaction's first response. It is always tried once, and again only within Discord's 3 seconds. */
export class Callback {
  /** An attempt failed in a way that leaves open whether Discord took it. */
  mayHaveArrived = false;
  private failure: unknown;
  private readonly deadline: number;

  constructor(
    private readonly rest: REST,
    private readonly payload: Payload,
    private readonly log: Logger,
  ) {
    this.deadline = performance.now() + DEADLINE_MS - TRAVEL_MS - ageOf(payload);
  }

  async send(request: RequestData): Promise<Receipt> {
    if (this.failure && performance.now() > this.deadline) throw new OutOfTime(this.failure);
    return withRetries(() => this.attempt(request), this.deadline);
  }

  private async attempt(request: RequestData): Promise<Receipt> {
    try {
      return (await this.rest.post(
        Routes.interactionCallback(this.payload.id, this.payload.token),
        request,
      )) as Receipt;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) {
        if (!this.mayHaveArrived) this.log.warn({ code: error.code }, "already acknowledged");
        return undefined;
      }
      this.mayHaveArrived ||= isInDoubt(error);
      this.failure = error;
      throw error;
    }
  }
}

/** By the time in its id. An age that no live interaction can have means that this machine's clock is off. */
function ageOf({ id }: Payload): number {
  const age = Date.now() - discordJs.SnowflakeUtil.timestampFrom(id);
  return age > 0 && age < DEADLINE_MS ? age : 0;
}
