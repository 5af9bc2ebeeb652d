import { type Problem, TurnwiseError } from "../problem.js";
import type { PoolPlan } from "./worker.js";

/** A user's standing in a queue. It is forgotten when their last job ends. */
interface Standing {
  asked: number;
  underWay: number;
}

/** Discord takes a reply for 15 minutes, so by now a user's job has to end, whatever it is waiting for. */
const LONGEST_STAY_MS = 12 * 60_000;

let arrivals = 0;

/** A job's place in a queue, from when it is accepted until it ends. */
export class Place {
  hasStarted = false;
  hasBegunFetching = false;
  /** Whether its input has stopped coming, or only trickles. */
  isStalled = false;
  private arrival = arrivals++;
  private readonly controller = new AbortController();
  private readonly parts = new Set<Place>();

  constructor(
    /** Absent for the library, the CLI and the bot's own jobs. */
    readonly user: string | undefined,
    readonly standing: Standing,
    private readonly whole?: Place,
  ) {
    whole?.signal.throwIfAborted();
    whole?.parts.add(this);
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

  /** Takes the turn of an earlier job of the same request, which would otherwise queue twice. */
  carryOn(earlier: Place): void {
    this.arrival = earlier.arrival;
    this.start();
  }

  startFetching(): void {
    this.hasBegunFetching = true;
    this.whole?.startFetching();
  }

  /** A part takes no room of its own in the queue, and has this job's turn. */
  withPart<Output>(work: (part: Place) => Promise<Output>): Promise<Output> {
    const part = new Place(this.user, this.standing, this);
    return work(part).finally(() => this.parts.delete(part));
  }

  /** Whether it could use a worker. Others go past one that has only stalled downloads. */
  get isInLine(): boolean {
    return this.parts.size === 0 || [...this.parts].some(({ isStalled }) => !isStalled);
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

  /**
   * A job that has started goes first, with all its parts, since nobody gains from two half-done jobs. Then comes
   * whoever has asked for least, so nobody gains by asking for much.
   */
  static inTurn(a: Place, b: Place): number {
    const [first, second] = [a.whole ?? a, b.whole ?? b];
    return (
      Number(second.hasStarted) - Number(first.hasStarted) ||
      (first.hasStarted ? 0 : a.standing.asked - b.standing.asked) ||
      first.arrival - second.arrival ||
      a.arrival - b.arrival
    );
  }
}

/** The jobs of one pool, waiting or running. */
export class Queue {
  /** Each with the timers of its limits. */
  private readonly places = new Map<Place, NodeJS.Timeout[]>();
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
    // With no user there is nobody to be fair to, and a batch may take as long as it needs.
    this.places.set(place, user === undefined ? [] : this.limit(place));
    return place;
  }

  positionOf(places: ReadonlySet<Place>): number | undefined {
    const index = this.waiting()
      .filter(({ isInLine }) => isInLine)
      .findIndex((place) => places.has(place));
    return index < 0 ? undefined : index + 1;
  }

  leave(place: Place): void {
    for (const timer of this.places.get(place) ?? []) clearTimeout(timer);
    if (this.places.delete(place) && --place.standing.underWay === 0) this.standings.delete(place.user);
  }

  refuseAll(problem: Problem): void {
    for (const place of this.places.keys()) place.refuse(problem);
  }

  private waiting(): Place[] {
    return [...this.places.keys()].filter(({ hasStarted }) => !hasStarted).sort(Place.inTurn);
  }

  private limit(place: Place): NodeJS.Timeout[] {
    const { waitMs } = this.plan;
    const giveUp = (): void => {
      // A job whose input is being fetched has had its turn, and a slow download is not the queue's fault.
      if (!place.hasStarted && !place.hasBegunFetching)
        place.refuse({ code: "busy", waitedSeconds: Math.round(waitMs / 1000) });
    };
    return [setTimeout(giveUp, waitMs), setTimeout(() => place.refuse({ code: "timeout" }), LONGEST_STAY_MS)];
  }

  private pushOutLast(asked: number): void {
    const last = this.waiting().findLast(({ user }) => user !== undefined);
    if (!last || last.standing.asked <= asked) throw new TurnwiseError({ code: "busy" });
    last.refuse({ code: "busy" });
    this.leave(last);
  }
}
