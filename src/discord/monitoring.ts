import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Pool } from "../core/pool.js";
import type { Gateway } from "./gateway.js";
import { type HttpHandler, type HttpResponse, json } from "./server.js";

export type Outcome = "ok" | "refused" | "slow-down" | "busy" | "error" | "undelivered";

export class Metrics {
  readonly registry = new Registry();

  private readonly replies = new Counter({
    name: "turnwise_replies_total",
    help: "Interactions answered, by command and outcome",
    labelNames: ["command", "outcome"],
    registers: [this.registry],
  });

  private readonly latency = new Histogram({
    name: "turnwise_reply_seconds",
    help: "Time from receiving an interaction to Discord accepting its answer",
    labelNames: ["command"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10],
    registers: [this.registry],
  });

  constructor(pools: readonly Pool[]) {
    new Gauge({
      name: "turnwise_queue_depth",
      help: "Jobs that are running or waiting, by worker pool",
      labelNames: ["pool"],
      registers: [this.registry],
      collect(): void {
        for (const { plan, load } of pools) this.set({ pool: plan.name }, load);
      },
    });
  }

  record(command: string, outcome: Outcome, ms: number): void {
    this.replies.inc({ command, outcome });
    this.latency.observe({ command }, ms / 1000);
  }
}

/** A gateway that is reconnecting is healthy, but not ready. An HTTP replica has no gateway to report on. */
export function monitoringRoutes(
  gateway: Gateway | undefined,
  pools: readonly Pool[],
  { registry }: Metrics,
): Record<string, HttpHandler> {
  const workersAreAlive = async (): Promise<boolean> =>
    (await Promise.all(pools.map((pool) => pool.isAlive()))).every(Boolean);
  // Sampling memory, CPU and the event loop is worth its cost only where the figures are served.
  collectDefaultMetrics({ register: registry });
  return {
    "GET /healthz": async () => verdict({ gateway: gateway && !gateway.isDead, workers: await workersAreAlive() }),
    "GET /readyz": async () => verdict({ gateway: gateway?.isConnected, workers: await workersAreAlive() }),
    "GET /metrics": async () => ({ status: 200, type: registry.contentType, body: await registry.metrics() }),
  };
}

function verdict(checks: Record<string, boolean | undefined>): HttpResponse {
  return json(Object.values(checks).includes(false) ? 503 : 200, checks);
}
