import { once } from "node:events";
import { createServer } from "node:http";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { download, isAttachmentUrl, MAX_BYTES } from "../../src/core/download.js";
import { refusalOf } from "../support/cubes.js";

const requested = [];
const server = createServer((request, response) => {
  requested.push(request.url);
  if (request.url === "/moved") response.writeHead(302, { location: "/target" }).end();
  else if (request.url === "/huge") response.end(Buffer.alloc(MAX_BYTES + 1));
  else if (request.url === "/endless") response.write(Buffer.alloc(MAX_BYTES + 1));
  else if (request.url === "/half") response.write("bytes");
  else if (request.url !== "/stalled") response.writeHead(request.url === "/picture" ? 200 : 404).end("bytes");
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

it("gives up on a download that stalls", { tags: "slow" }, async () => {
  expect((await refusalOf(() => download({ url: `${origin}/stalled` }, `${origin}/api`))).code).toBe("download-failed");
});

it("gives up on a body that stalls, even after a garbage collection", { tags: "slow" }, async () => {
  setFlagsFromString("--expose-gc");
  const collecting = setInterval(runInNewContext("gc"), 1000);
  onTestFinished(() => clearInterval(collecting));
  expect((await refusalOf(() => download({ url: `${origin}/half` }, `${origin}/api`))).code).toBe("download-failed");
});

it("sends no request to an origin that is not configured, or for a file declared too large", async () => {
  const url = `${origin}/never`;
  expect((await refusalOf(() => download({ url }, undefined))).code).toBe("download-failed");
  expect((await refusalOf(() => download({ url, size: MAX_BYTES + 1 }, `${origin}/api`))).code).toBe("image-too-large");
  expect(requested).not.toContain("/never");
});
