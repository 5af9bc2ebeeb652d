import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/core/collections.js";
import { download, isAttachmentUrl, MAX_BYTES } from "../../src/core/download.js";
import { refusalOf } from "../support/cubes.js";
import { finish, sleep, useFakeClock } from "../support/simulation.js";

const requested = [];
const server = createServer((request, response) => {
  requested.push(request.url);
  if (request.url === "/moved") response.writeHead(302, { location: "/target" }).end();
  else if (request.url === "/huge") response.end(Buffer.alloc(MAX_BYTES + 1));
  else if (request.url === "/endless") response.write(Buffer.alloc(MAX_BYTES + 1));
  else response.writeHead(request.url === "/picture" ? 200 : 404).end("bytes");
});
let origin: string;

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());

it.each([
  ["https://cdn.discordapp.com/attachments/1/2/a.png?ex=1", true],
  ["https://media.discordapp.net/attachments/1/2/a.png", true],
  ["https://images-ext-1.discordapp.net/external/a/https/site.example/a.png", true],
  ["https://images-ext-12.discordapp.net/external/a.png", true],
  ["http://images-ext-1.discordapp.net/a.png", false],
  ["https://images-ext-1.discordapp.net:8443/a.png", false],
  ["https://images-ext-.discordapp.net/a.png", false],
  ["https://images-ext-1.discordapp.net.example/a.png", false],
  ["https://images-ext-1.discordapp.net@other.example/a.png", false],
  ["https://other.example/https://images-ext-1.discordapp.net", false],
  ["https://x.images-ext-1.discordapp.net/a.png", false],
  ["https://images-ext-1xdiscordapp.net/a.png", false],
  ["https://proxy.example/attachments/a.png", true],
  ["http://cdn.discordapp.com/a.png", false],
  ["https://cdn.discordapp.com:8443/a.png", false],
  ["https://cdn.discordapp.com.example/a.png", false],
  ["https://cdn.discordapp.com@other.example/a.png", false],
  ["https://proxy.example:444/a.png", false],
  ["blob:https://cdn.discordapp.com/1", false],
  ["file:///a.png", false],
])("judges the address %s without fetching it", (url, allowed) => {
  expect(isAttachmentUrl(url, "https://proxy.example/api")).toBe(allowed);
});

it("fetches from the configured origin", async () => {
  expect(String(await download({ url: `${origin}/picture` }, `${origin}/api`))).toBe("bytes");
});

it.each([
  ["/moved", "download-failed"],
  ["/absent", "download-failed"],
  ["/huge", "image-too-large"],
  ["/endless", "image-too-large"],
])("refuses %s", async (path, code) => {
  expect((await refusalOf(() => download({ url: origin + path, size: 5 }, `${origin}/api`))).code).toBe(code);
  expect(requested).not.toContain("/target");
});

describe("a download that meets trouble", () => {
  const url = "https://cdn.discordapp.com/a.png";
  const WHOLE = "abcdefghij";

  /** Each answer in turn, and the last one for good. */
  function serve(...answers) {
    useFakeClock();
    const times = [];
    vi.stubGlobal("fetch", async (_, { signal }) =>
      answers[Math.min(times.push(Date.now()), answers.length) - 1](signal),
    );
    onTestFinished(() => void vi.unstubAllGlobals());
    return times;
  }
  const status = (status, headers) => () => new Response("", { status, headers });
  const whole = () => new Response(WHOLE);
  const silence = (signal) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  /** Its body ignores the request's signal, as Node's may after a garbage collection. */
  const streaming = (chunks, headers) => () =>
    new Response(
      ReadableStream.from(
        (async function* () {
          for await (const chunk of chunks()) yield Buffer.from(chunk);
        })(),
      ),
      { headers },
    );
  const stalling = () => new Response(new ReadableStream({ start: (body) => body.enqueue(Buffer.from("abc")) }));
  function* breaking() {
    yield* ["ab", "cd"];
    throw new Error("other side closed");
  }
  const fetched = async () => String(await finish(download({ url }, undefined)));

  it.each([
    ["a 503", status(503)],
    ["a 429", status(429)],
    ["no answer", silence],
    ["a body that stalls", stalling],
    ["a body that breaks off", streaming(breaking)],
  ])("is tried again after %s, and gives each byte once", async (_, trouble) => {
    serve(
      trouble,
      trouble,
      streaming(() => ["a", "bcdef", "ghij"]),
    );
    expect(await fetched()).toBe(WHOLE);
  });

  it("waits as long as it is asked to", async () => {
    const times = serve(status(429, { "retry-after": "7" }), whole);
    expect([await fetched(), Math.floor((times[1] - times[0]) / 1000)]).toEqual([WHOLE, 7]);
  });

  it("takes the time that a slow link needs", async () => {
    serve(
      streaming(async function* () {
        for (const _ of range(60)) yield sleep(1000).then(() => "a".repeat(50_000));
      }),
    );
    expect((await fetched()).length).toBe(3_000_000);
  });

  async function* trickle() {
    for (;;) yield sleep(1000).then(() => "a");
  }

  it.each([
    ["503s", [status(503)], 25],
    ["silence", [silence], 6],
    ["stalls", [stalling], 6],
    ["a trickle", [streaming(trickle)], 6],
    ["a 404", [status(404), whole], 1],
    ["a 429 that asks for an hour", [status(429, { "retry-after": "3600" }), whole], 1],
    [
      "another file than it began with",
      [streaming(breaking, { etag: "1" }), streaming(() => [WHOLE], { etag: "2" })],
      2,
    ],
  ])("is given up within about a minute after %s", async (_, answers, mostAttempts) => {
    const times = serve(...answers);
    expect((await refusalOf(fetched)).code).toBe("download-failed");
    expect(times.length).toBeLessThanOrEqual(mostAttempts);
    expect(Date.now() - times[0]).toBeLessThan(65_000);
  });
});

it("sends no request to an origin that is not configured, or for a file declared too large", async () => {
  const url = `${origin}/never`;
  expect((await refusalOf(() => download({ url }, undefined))).code).toBe("download-failed");
  expect((await refusalOf(() => download({ url, size: MAX_BYTES + 1 }, `${origin}/api`))).code).toBe("image-too-large");
  expect(requested).not.toContain("/never");
});
