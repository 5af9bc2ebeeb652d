import type { Pool } from "../core/pool.js";
import type { ServicesFor } from "../core/services.js";
import { within } from "../core/timing.js";
import { interactionsEndpoint } from "./endpoint.js";
import { Fatal } from "./fatal.js";
import { Gateway } from "./gateway.js";
import type { Payload } from "./interaction.js";
import type { Logger } from "./log.js";
import { Metrics, monitoringRoutes } from "./monitoring.js";
import { type Registration, register } from "./register.js";
import { type App, Responder } from "./responder.js";
import { type HttpServer, serve } from "./server.js";
import type { Settings } from "./settings.js";

/** After a signal: time to finish the replies under way, then to tell whoever still waits. Supervisors allow 30 s. */
const FINISH_MS = 15_000;
const APOLOGISE_MS = 10_000;

/** What the admin is told about a bot that has started. */
export interface Started {
  /** Absent for an HTTP replica that has no token. */
  readonly registration: Registration | undefined;
  readonly url: string | undefined;
}

/** What the bot is put together from. */
interface BotParts {
  readonly app: App;
  readonly log: Logger;
  readonly servicesFor: ServicesFor;
  /** The pools behind the services, for the metrics and the health checks. */
  readonly pools: readonly Pool[];
  /** Does what the first replies would otherwise wait for. Resolves to whether the workers could run. */
  warmUp(): Promise<boolean>;
}

/**
 * Runs the bot until `stopped` settles, then finishes the replies under way, or says that it could not.
 * @throws Fatal where it cannot start, or Discord ends the connection for good
 */
export async function runBot(
  { app, log, servicesFor, pools, warmUp }: BotParts,
  settings: Settings,
  stopped: Promise<unknown>,
  onStarted: (started: Started) => void,
): Promise<void> {
  const { token, publicKey, host, port } = settings;
  const metrics = new Metrics(pools);
  const responder = new Responder(app, servicesFor, settings.apiUrl, log, metrics);
  const respond = (payload: Payload): Promise<void> => responder.respond(payload);
  const gateway = publicKey ? undefined : new Gateway(settings, respond, log);
  process.on("unhandledRejection", (error) => log.error({ error }, "unhandled rejection"));

  let server: HttpServer | undefined;
  let isStopping = false;
  const run = async (): Promise<Fatal | undefined> => {
    // Registering comes first, so that a refused token never costs one of the day's logins.
    const registration = token || gateway ? await register(app.definitions(), settings) : undefined;
    const isWarm = await warmUp();
    // A bot that was told to stop meanwhile has no workers left, and must not use up a login.
    if (isStopping) return undefined;
    if (!isWarm) log.error("worker failed");
    if (port !== undefined) {
      const endpoint = publicKey ? { "POST /interactions": interactionsEndpoint(publicKey, respond) } : undefined;
      server = await serve({ ...monitoringRoutes(gateway, pools, metrics), ...endpoint }, { host, port }, log);
    }
    await gateway?.open();
    onStarted({ registration, url: server?.url });
    return gateway?.refused ?? new Promise(() => undefined);
  };

  try {
    const ending = await Promise.race([run(), stopped.then(() => log.info("stopping"))]);
    if (ending instanceof Fatal) throw ending;
  } finally {
    isStopping = true;
    const finished = Promise.all([gateway?.close(), server?.close()]).then(() => responder.drain());
    if (!(await within(FINISH_MS, finished))) {
      responder.interrupt();
      if (!(await within(APOLOGISE_MS, finished))) log.warn("stopped with replies unsent");
    }
  }
}
