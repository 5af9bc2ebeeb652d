import { generateKeyPairSync, sign } from "node:crypto";
import { Agent, type IncomingMessage, request } from "node:http";
import { InteractionResponseType, InteractionType } from "discord-api-types/v10";
import { APPLICATION_ID, snowflake } from "./application.js";
import { readSubmission } from "./request.js";

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

export function checkLoopback(urls: string[]): void {
  const outside = urls.find((url) => !LOOPBACK.includes(new URL(url).hostname));
  if (outside) throw new Error(`The stand-in delivers only to loopback, not to ${outside}.`);
}

/** Delivers interactions by signed HTTP POST, to each URL in turn as a load balancer would. */
export class Endpoints {
  urls: string[] = [];
  private turn = 0;
  private readonly keys = generateKeyPairSync("ed25519");
  private readonly agent = new Agent({ keepAlive: true, timeout: 4000 });
  /** In hex, as the developer portal shows it. */
  readonly publicKey = this.keys.publicKey.export({ format: "der", type: "spki" }).subarray(-32).toString("hex");

  /**
   * Sends interactions to these loopback URLs instead of over the gateway. An empty list switches back.
   * Like Discord, it accepts only URLs that answer a ping and refuse a forged one.
   */
  async use(urls: string[]): Promise<void> {
    checkLoopback(urls);
    await Promise.all(urls.map((url) => this.verify(url)));
    this.urls = urls;
  }

  /** The bot answers through the callback route, so an inline response is not supported. */
  async deliver(interaction: object, url = this.urls[this.turn++ % this.urls.length]): Promise<void> {
    const body = JSON.stringify(interaction);
    const response = await this.post(url, body, this.signedHeaders(body));

    response.resume();
    if (response.statusCode !== 202) throw new Error(`${url} answered ${response.statusCode}.`);
  }

  /** The headers with which Discord would post this body at this time, in seconds since 1970. */
  signedHeaders(body: string, timestamp = Math.floor(Date.now() / 1000)): Record<string, string> {
    return {
      "content-type": "application/json",
      "x-signature-timestamp": String(timestamp),
      "x-signature-ed25519": sign(null, Buffer.from(timestamp + body), this.keys.privateKey).toString("hex"),
    };
  }

  shutDown(): void {
    this.agent.destroy();
  }

  private async verify(url: string): Promise<void> {
    const fields = { id: snowflake({ skewMs: 0 }), application_id: APPLICATION_ID, token: "ping", version: 1 };
    const ping = JSON.stringify({ type: InteractionType.Ping, ...fields });
    const forged = (await this.post(url, ping, this.signedHeaders("another body"))).resume();
    if (forged.statusCode !== 401)
      throw new Error(`${url} answered ${forged.statusCode}, not 401, to a bad signature.`);

    const response = await this.post(url, ping, this.signedHeaders(ping));
    const pong = await readSubmission(response).catch(() => undefined);
    if (response.statusCode !== 200 || pong?.body.get("type").value !== InteractionResponseType.Pong) {
      throw new Error(`${url} did not answer a ping with a pong.`);
    }
  }

  private post(url: string, body: string, headers: Record<string, string>): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const posting = request(url, { method: "POST", headers, agent: this.agent }, resolve);
      posting.on("timeout", () => posting.destroy(new Error(`${url} did not answer.`)));
      posting.on("error", reject).end(body);
    });
  }
}
