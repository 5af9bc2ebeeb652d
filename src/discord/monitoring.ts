import type { Pool } from "../core/pool.js";
import type { Gateway } from "./gateway.js";
import type { Metrics } from "./metrics.js";
import { type HttpHandler, type HttpResponse, json } from "./server.js";

/** Health forgives a gateway that is reconnecting; readiness does not. An HTTP replica has no gateway to report on. */
export function monitoringRoutes(
  gateway: Gateway | undefined,
  pools: readonly Pool[],
  metrics: Metrics,
): Record<string, HttpHandler> {
  const { registry } = metrics;
  const workersAreAlive = async (): Promise<boolean> =>
    (await Promise.all(pools.map((pool) => pool.isAlive()))).every(Boolean);
  metrics.watchProcess();
  return {
    "GET /healthz": async () => verdict({ gateway: gateway && !gateway.isDead, workers: await workersAreAlive() }),
    "GET /readyz": async () => verdict({ gateway: gateway?.isConnected, workers: await workersAreAlive() }),
    "GET /metrics": async () => ({ status: 200, type: registry.contentType, body: await registry.metrics() }),
  };
}

function verdict(checks: Record<string, boolean | undefined>): HttpResponse {
  return json(Object.values(checks).includes(false) ? 503 : 200, checks);
}
