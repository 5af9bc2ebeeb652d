import { distinctBy } from "./collections.js";
import { type Attachment, download } from "./download.js";
import type { Job } from "./job.js";
import { Pool, type PoolPlan } from "./pool.js";

/** All that an operation may use of the world. Each front makes its own, and hands them to `run`. */
export interface Services {
  pool(plan: PoolPlan): Pool;
  download(attachment: Attachment): Promise<Uint8Array>;
}

/** The services of a front that has many users. */
export type ServicesFor = (userId: string) => Services;

export function poolsFor(plans: readonly PoolPlan[]): Pool[] {
  return distinctBy(plans, ({ name }) => name).map((plan) => new Pool(plan));
}

/** Attachments may be fetched from the origin of `apiUrl`, as from Discord's CDN. */
export function servicesWith(
  pools: readonly Pool[],
  apiUrl?: () => string | undefined,
): Services & { forUser: ServicesFor } {
  const services: Services = {
    pool({ name }) {
      const pool = pools.find(({ plan }) => plan.name === name);
      if (!pool) throw new Error(`No puzzle lists the pool ${name}`);
      return pool;
    },
    download: (attachment) => download(attachment, apiUrl?.()),
  };
  return { ...services, forUser: () => services };
}

/** Runs a job in a pool or, where it is quick enough to have none, on this thread. */
export function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  plan: PoolPlan | undefined,
  services: Services,
): Output | Promise<Output> {
  return plan ? services.pool(plan).run(job, input) : job.run(input);
}
