import { createPublicKey, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { call, setUp } from "./tiny-bot.js";

/** An interactions endpoint that answers with its own name, through the callback route. */
async function replica(standIn, name, { verifies = true } = {}) {
  const x = Buffer.from(standIn.publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const signature = Buffer.from(request.headers["x-signature-ed25519"], "hex");
    const signed = Buffer.from(request.headers["x-signature-timestamp"] + body);
    if (verifies && !verify(null, signed, key, signature)) return response.writeHead(401).end();

    const { type, id, token } = JSON.parse(body);
    const answer = type === 1 ? { type: 1 } : { type: 4, data: { content: name } };
    if (type === 1) return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer));
    response.writeHead(202).end();
    await call(standIn, "POST", `/interactions/${id}/${token}/callback`, answer).catch(() => {});
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/interactions`;
}

test("signed interactions go to each replica in turn, and not to the gateway", async () => {
  const { standIn, bot, user } = await setUp();
  await standIn.endpoints.use([await replica(standIn, "a"), await replica(standIn, "b")]);
  for (let count = 0; count < 4; count++) await user.command("ping");
  expect(user.messages().map(({ content }) => content)).toEqual(["a", "b", "a", "b"]);
  expect(bot.seen).toEqual([]);
});

test("a repeat goes to every replica", async () => {
  const { standIn, user } = await setUp();
  await standIn.endpoints.use([await replica(standIn, "a"), await replica(standIn, "b")]);
  const callbacks = await standIn.redeliver(await user.command("ping"));
  expect(callbacks.map(({ body }) => body.data.content).sort()).toEqual(["a", "b"]);
  expect([user.messages().length, standIn.refusals]).toEqual([1, []]);
});

test("an endpoint that accepts a bad signature is refused", async () => {
  const { standIn } = await setUp();
  await expect(standIn.endpoints.use([await replica(standIn, "a", { verifies: false })])).rejects.toThrow("not 401");
});
