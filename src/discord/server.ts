import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { Fatal } from "./fatal.js";
import type { Logger } from "./log.js";

export interface HttpResponse {
  readonly status: number;
  readonly type?: string;
  readonly body?: string;
}

export type HttpHandler = (request: IncomingMessage) => Promise<HttpResponse>;

export interface HttpServer {
  readonly url: string;
  /** Takes no more requests, and waits for those under way. */
  close(): Promise<void>;
}

/** Longer than a load balancer's usual 60 s, so that it never reuses a connection that is being closed. */
const KEEP_ALIVE_MS = 65_000;
const REQUEST_TIMEOUT_MS = 10_000;

export function json(status: number, body: object): HttpResponse {
  return { status, type: "application/json", body: JSON.stringify(body) };
}

/** Serves handlers by method and path, such as `GET /healthz`. */
export async function serve(
  routes: Readonly<Record<string, HttpHandler>>,
  { host, port }: { host: string; port: number },
  log: Logger,
): Promise<HttpServer> {
  const limits = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS };
  const server = createServer(limits, async (request, response) => {
    const handler = routes[`${request.method} ${request.url?.split("?")[0]}`];
    const { status, type, body } = handler
      ? await handler(request).catch((error): HttpResponse => {
          log.warn({ error }, "request failed");
          return { status: 500 };
        })
      : json(404, { error: "no such route" });
    if (type) response.setHeader("Content-Type", type);
    if (!server.listening) response.setHeader("Connection", "close");
    response.writeHead(status).end(body);
  });
  await once(server.listen(port, host), "listening").catch(() => {
    throw new Fatal((admin) => admin.cannotListen(`${host}:${port}`), { mayPass: true });
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        // A closed server no longer times out a client that stalls.
        setTimeout(() => server.closeAllConnections(), REQUEST_TIMEOUT_MS).unref();
      }),
  };
}
