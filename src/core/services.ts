import { distinctBy } from "./collections.js";
import { type Attachment, download, type Receiver } from "./download.js";
import { type Job, unhurried, unwatched } from "./job.js";
import { type JobRunner, Pool, type PoolPlan } from "./pool.js";
import { Budget } from "./workers/budget.js";

/** All that an operation may use of the world. Each front makes its own, and hands them to `run`. */
export interface Services {
  pool(plan: PoolPlan): JobRunner;
  download(attachment: Attachment, receiver?: Receiver): Promise<Uint8Array>;
}

/** The services of a front that has many users. */
export type ServicesFor = (userId: string) => Services;

/** They share one memory budget. */
export function poolsFor(plans: readonly PoolPlan[]): Pool[] {
  const budget = new Budget();
  return distinctBy(plans, ({ name }) => name).map((plan) => new Pool(plan, budget));
}

/** Attachments may be fetched from the origin of `apiUrl`, as from Discord's CDN. */
export function servicesWith(
  pools: readonly Pool[],
  apiUrl?: () => string | undefined,
): Services & { forUser: ServicesFor } {
  const pool = ({ name }: PoolPlan): Pool => {
    const found = pools.find(({ plan }) => plan.name === name);
    if (!found) throw new Error(`No puzzle lists the pool ${name}`);
    return found;
  };
  const services: Services = { pool, download: (attachment, receiver) => download(attachment, apiUrl?.(), receiver) };
  return { ...services, forUser: (userId) => ({ ...services, pool: (plan) => pool(plan).forUser(userId) }) };
}

/** Runs a job in a pool or, where it is quick enough to have none, on this thread. */
export function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  plan: PoolPlan | undefined,
  services: Services,
): Output | Promise<Output> {
  return plan ? services.pool(plan).run(job, input) : job.run(input, unhurried, unwatched);
}
