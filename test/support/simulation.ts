/** The bot's responder and the stand-in, joined with no socket and run on a fake clock, so that minutes take no time. */

import { EventEmitter } from "node:events";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { app } from "../../commands/index.js";
import { download } from "../../src/core/download.js";
import { unhurried, unwatched } from "../../src/core/job.js";
import { sleep } from "../../src/core/timing.js";
import { Responder } from "../../src/discord/responder.js";
import { Field } from "../../src/sandbox/rules/field.js";
import { StandIn } from "../../src/sandbox/stand-in.js";

export { sleep };

export function useFakeClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

const realWork = new Set();

/** Encoding an upload takes real turns of the event loop, in which no fake time may pass. */
function whileClockStands(work) {
  realWork.add(work);
  return work.finally(() => realWork.delete(work));
}

/** Moves the clock from timer to timer, until `work` has settled. */
export async function finish<Value>(work: Promise<Value>): Promise<Value> {
  let isSettled = false;
  work.finally(() => (isSettled = true)).catch(() => undefined);
  for (;;) {
    // Streams take a few turns of the real event loop.
    for (let turn = 0; turn < 8; turn++) await setImmediate();
    if (isSettled) return work;
    if (realWork.size === 0) vi.advanceTimersToNextTimer();
    else await Promise.allSettled(realWork).then(() => setImmediate());
  }
}

/** A `fetch` that hands its request to a server's listeners. */
function fetchFrom(server: EventEmitter) {
  return async (url: string, { method = "GET", headers, body, signal }) => {
    const encoded = new Response(body, { headers });
    const bytes = Buffer.from(await whileClockStands(encoded.arrayBuffer()));
    const sent = { ...Object.fromEntries(encoded.headers), "content-length": String(bytes.length) };
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const request = Object.assign(Readable.from([bytes]), {
        url,
        method: method.toUpperCase(),
        headers: sent,
        rawHeaders: Object.entries(sent).flat(),
      });
      const lose = () => reject(new Error("other side closed"));
      const response = Object.assign(new EventEmitter(), {
        socket: { destroy: lose, resetAndDestroy: lose },
        writeHead: (status, headers) => Object.assign(response, { init: { status, headers } }),
        end: (content) => resolve(new Response(content, response.init)),
      });
      signal.addEventListener("abort", () => {
        response.emit("close");
        reject(signal.reason);
      });
      server.emit("request", request, response);
    });
  };
}

const outputs = new Map();

/** Jobs run on this thread, once for each input. */
function outputOf(job, input) {
  const key = JSON.stringify([job.name, input]);
  if (!outputs.has(key)) outputs.set(key, job.run(input, unhurried, unwatched));
  return outputs.get(key);
}

/** A job takes `world.jobMs`, and reports `world.place` meanwhile. It ends in `world.error` or `world.output`, if set. */
export function simulate(settings = {}) {
  useFakeClock();
  const server = Object.assign(new EventEmitter(), { address: () => ({ port: 1 }) });
  const standIn = new StandIn(server, { patienceMs: 20 * 60_000, ...settings });
  const fetch = fetchFrom(server);
  vi.stubGlobal("fetch", fetch);
  onTestFinished(() => void vi.unstubAllGlobals());

  const world = { jobMs: 0, place: undefined, output: undefined, error: undefined };
  const services = {
    pool: () => ({
      run: (job, input) =>
        sleep(world.jobMs).then(() =>
          world.error ? Promise.reject(world.error) : (world.output ?? outputOf(job, input)),
        ),
    }),
    download: (attachment, receiver) => download(attachment, standIn.apiUrl, receiver),
    placeInQueue: () => world.place,
  };
  const [logged, outcomes] = [[], []];
  const note = (_, message) => logged.push(message);
  const log = { debug: () => undefined, warn: note, error: note };
  const responder = new Responder(app, () => services, standIn.apiUrl, log, {
    record: (_, outcome) => outcomes.push(outcome),
  });
  responder.uplink.rest.options.makeRequest = fetch;
  standIn.gateway.deliver = (_, payload) => responder.respond(JSON.parse(JSON.stringify(payload)));
  standIn.registry.overwrite(standIn.guildId, new Field(JSON.parse(JSON.stringify(app.definitions()))));

  let users = 0;
  return {
    world,
    standIn,
    faults: standIn.faults,
    responder,
    logged,
    outcomes,
    newUser: (options = {}) => standIn.user({ name: `User ${++users}`, ...options }),
    /** Runs until the bot has sent all that it will. */
    drain: () => finish(responder.drain()),
    statusesOf: (method: string, path = "") =>
      standIn.requests.filter((each) => each.method === method && each.path.includes(path)).map(({ status }) => status),
  };
}
