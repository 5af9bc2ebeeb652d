import { type Problem, TurnwiseError } from "../problem.js";
import type { PoolPlan } from "./plan.js";

/** A user's standing in a queue. It is forgotten when their last job ends. */
interface Standing {
  asked: number;
  underWay: number;
}

/** A job that has begun waits this many times as long for each later part, since giving up would waste the earlier. */
const PATIENCE_ONCE_BEGUN = 3;

let arrivals = 0;

/** A job's place in a queue, from when it is accepted until it ends. */
export class Place {
  hasStarted = false;
  private readonly arrival = arrivals++;
  private readonly controller = new AbortController();
  private readonly parts: Place[] = [];

  constructor(
    /** Absent for the library, the CLI and the bot's own jobs. */
    readonly user: string | undefined,
    readonly standing: Standing,
    private readonly whole?: Place,
  ) {
    whole?.signal.throwIfAborted();
    whole?.parts.push(this);
  }

  /** @internal Its reason is the `TurnwiseError` that the job ends in. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  refuse(problem: Problem): void {
    this.controller.abort(new TurnwiseError(problem));
    for (const part of this.parts) part.refuse(problem);
  }

  start(): void {
    this.hasStarted = true;
    this.whole?.start();
  }

  /** Settles as `work` does, unless the job is refused first. */
  until<Value>(work: Promise<Value>): Promise<Value> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const onAbort = (): void => reject(signal.reason);
      if (signal.aborted) onAbort();
      signal.addEventListener("abort", onAbort);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
    });
  }

  /** Whoever has asked for least goes first, so nobody gains by asking for much. */
  static inTurn(a: Place, b: Place): number {
    return a.standing.asked - b.standing.asked || a.arrival - b.arrival;
  }
}

/** The jobs of one pool, waiting or running. */
export class Queue {
  /** Each with the timer of its wait. */
  private readonly places = new Map<Place, NodeJS.Timeout | undefined>();
  private readonly standings = new Map<string | undefined, Standing>();

  constructor(private readonly plan: PoolPlan) {}

  get size(): number {
    return this.places.size;
  }

  /** @throws TurnwiseError `busy` where it is full, and nobody in it has asked for more than this user */
  join(user: string | undefined): Place {
    const { workers, queue } = this.plan;
    const standing = this.standings.get(user) ?? { asked: 0, underWay: 0 };
    if (this.size >= workers + queue) this.pushOutLast(standing.asked + 1);
    standing.asked++;
    standing.underWay++;
    this.standings.set(user, standing);

    const place = new Place(user, standing);
    this.places.set(place, this.limitWait(place, this.plan.waitMs));
    return place;
  }

  /** A part of a job takes no room of its own, but it waits behind those who came before the part did. */
  async asPartOf<Output>(whole: Place, work: (part: Place) => Promise<Output>): Promise<Output> {
    const part = new Place(whole.user, whole.standing, whole);
    const timer = this.limitWait(part, PATIENCE_ONCE_BEGUN * this.plan.waitMs);
    return work(part).finally(() => clearTimeout(timer));
  }

  positionOf(places: ReadonlySet<Place>): number | undefined {
    const index = this.waiting().findIndex((place) => places.has(place));
    return index < 0 ? undefined : index + 1;
  }

  leave(place: Place): void {
    clearTimeout(this.places.get(place));
    if (this.places.delete(place) && --place.standing.underWay === 0) this.standings.delete(place.user);
  }

  refuseAll(problem: Problem): void {
    for (const place of this.places.keys()) place.refuse(problem);
  }

  private waiting(): Place[] {
    return [...this.places.keys()].filter(({ hasStarted }) => !hasStarted).sort(Place.inTurn);
  }

  private limitWait(place: Place, waitMs: number): NodeJS.Timeout | undefined {
    const giveUp = (): void => {
      if (!place.hasStarted) place.refuse({ code: "busy", waitedSeconds: Math.round(waitMs / 1000) });
    };
    // With no user there is nobody to be fair to, and a batch may take as long as it needs.
    return place.user === undefined ? undefined : setTimeout(giveUp, waitMs);
  }

  private pushOutLast(asked: number): void {
    const last = this.waiting().findLast(({ user }) => user !== undefined);
    if (!last || last.standing.asked <= asked) throw new TurnwiseError({ code: "busy" });
    last.refuse({ code: "busy" });
    this.leave(last);
  }
}
