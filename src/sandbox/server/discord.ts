import type { Server } from "node:http";
import { Recent, range } from "../../core/collections.js";
import { type Application, createApplication, type Settings } from "./application.js";
import { Cdn } from "./cdn.js";
import { ChannelMessages } from "./channel-messages.js";
import { CommandRegistry } from "./command-registry.js";
import { Endpoints } from "./endpoints.js";
import { Faults } from "./faults.js";
import { Gateway } from "./gateway.js";
import { Guilds } from "./guilds.js";
import { type Exchange, Interaction, type Invocation } from "./interaction.js";
import { MessageStore } from "./message.js";
import { Repeats } from "./repeats.js";
import type { LoggedRequest } from "./request.js";

/** Everything on Discord's side, shared by the REST routes and the users. */
export class Discord {
  readonly application: Application;
  readonly registry: CommandRegistry;
  readonly guilds: Guilds;
  readonly messages: MessageStore;
  readonly channelMessages: ChannelMessages;
  readonly cdn: Cdn;
  readonly gateway: Gateway;
  readonly endpoints = new Endpoints();
  readonly faults = new Faults();
  readonly repeats = new Repeats();
  /** The latest REST requests, oldest first. */
  readonly requests: LoggedRequest[] = [];
  /** The latest requests that broke one of Discord's rules. Injected faults, and answers to repeats, are not among them. */
  readonly refusals: LoggedRequest[] = [];
  /** Interactions by token. Only settled ones are ever forgotten. */
  private readonly open = new Map<string, Interaction>();
  private readonly settled: Recent<string, Interaction>;

  constructor(server: Server, host: string, settings: Settings) {
    this.application = createApplication(settings);
    this.registry = new CommandRegistry(this.application);
    this.guilds = new Guilds(this.application);
    this.messages = new MessageStore(settings.history);
    this.cdn = new Cdn(`http://${host}`, this.application);
    this.channelMessages = new ChannelMessages(this);
    this.gateway = new Gateway(server, `ws://${host}`, this.application, this.guilds);
    this.settled = new Recent(settings.history);
  }

  /** Sends the bot an interaction, and waits until it has settled. */
  interact(invocation: Invocation, fields: object): Promise<Exchange> {
    const interaction = new Interaction(invocation, fields, this);
    const { token, payload } = interaction;
    this.open.set(token, interaction);
    if (this.endpoints.urls.length > 0) {
      this.endpoints.deliver(payload).catch((error: Error) => interaction.noteMishap(() => error.message));
    } else if (!this.gateway.deliver(invocation.guildId, payload)) {
      interaction.noteMishap((words) => words.notConnected);
    }
    return interaction.settled.finally(() => {
      this.open.delete(token);
      this.settled.set(token, interaction);
    });
  }

  /**
   * Sends the very same interaction again, over the gateway or to every endpoint. Resolves to the callbacks that the
   * bot sent for it within the deadline, which are all refused as already acknowledged.
   */
  async redeliver({ id }: Pick<Exchange, "id">): Promise<LoggedRequest[]> {
    const interaction = [...this.settled.values()].find(({ invocation }) => invocation.origin.id === id);
    if (!interaction) throw new Error(`The interaction ${id} is not among the latest that have settled.`);
    const { token, payload, invocation } = interaction;
    const { urls } = this.endpoints;
    const callbacks = range(urls.length || 1).map(() => this.repeats.expect(token, this.application.deadlineMs));
    if (urls.length > 0) await Promise.all(urls.map((url) => this.endpoints.deliver(payload, url)));
    else if (!this.gateway.deliver(invocation.guildId, payload)) throw new Error("The bot is not connected.");
    return (await Promise.all(callbacks)).filter((callback) => callback !== undefined);
  }

  interactionWith(token: string): Interaction | undefined {
    return this.open.get(token) ?? this.settled.get(token);
  }

  protected shutDown(): void {
    for (const interaction of this.open.values()) interaction.abandon((words) => words.closed);
    this.gateway.shutDown();
    this.endpoints.shutDown();
  }
}
