import type { Server } from "node:http";
import { Recent } from "../../core/collections.js";
import { APPLICATION_ID, type Application, createApplication, type Settings } from "./application.js";
import { Cdn } from "./cdn.js";
import { CommandRegistry } from "./command-registry.js";
import { Endpoints } from "./endpoints.js";
import { Faults } from "./faults.js";
import { Gateway } from "./gateway.js";
import { type Exchange, Interaction, type Invocation } from "./interaction.js";
import { MessageStore } from "./message.js";
import type { LoggedRequest } from "./request.js";

/** Everything on Discord's side, shared by the REST routes and the users. */
export class Discord {
  readonly application: Application;
  readonly registry: CommandRegistry;
  readonly messages: MessageStore;
  readonly cdn: Cdn;
  readonly gateway: Gateway;
  readonly endpoints = new Endpoints();
  readonly faults = new Faults();
  /** The latest REST requests, oldest first. */
  readonly requests: LoggedRequest[] = [];
  /** The latest requests that broke one of Discord's rules. Injected faults are not among them. */
  readonly refusals: LoggedRequest[] = [];
  /** Interactions by token. Only settled ones are ever forgotten. */
  private readonly open = new Map<string, Interaction>();
  private readonly settled: Recent<string, Interaction>;

  constructor(server: Server, host: string, settings: Settings) {
    this.application = createApplication(settings);
    this.registry = new CommandRegistry(this.application);
    this.messages = new MessageStore(settings.history);
    this.cdn = new Cdn(`http://${host}`, settings);
    this.gateway = new Gateway(server, `ws://${host}`, this.application);
    this.settled = new Recent(settings.history);
  }

  /** Sends the bot an interaction, and waits until it has settled. */
  interact(invocation: Invocation, fields: object): Promise<Exchange> {
    const interaction = new Interaction(invocation, this);
    const { id, type } = invocation.origin;
    const { token } = interaction;
    const payload = { id, type, token, application_id: APPLICATION_ID, version: 1, ...fields };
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

  interactionWith(token: string): Interaction | undefined {
    return this.open.get(token) ?? this.settled.get(token);
  }

  protected shutDown(): void {
    for (const interaction of this.open.values()) interaction.abandon((words) => words.closed);
    this.gateway.shutDown();
    this.endpoints.shutDown();
  }
}
