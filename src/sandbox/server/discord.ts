import type { Server } from "node:http";

import { APPLICATION_ID, type Application, type ApplicationSettings, createApplication } from "./application.js";
import { Cdn } from "./cdn.js";
import { CommandRegistry } from "./command-registry.js";
import { Endpoints } from "./endpoints.js";
import { Faults } from "./faults.js";
import { Gateway } from "./gateway.js";
import type { Interaction, Invocation } from "./interaction.js";
import { type Exchange, Interactions, type Timing } from "./interactions.js";
import { MessageStore } from "./message.js";
import { RequestLog } from "./request.js";

export interface Settings extends Timing, ApplicationSettings {
  /** Whether Activities are enabled, which gives the app an Entry Point command. */
  entryPoint: boolean;
  /** An Interactions Endpoint URL on loopback that was saved in the portal earlier, and is not verified again. */
  endpointUrl?: string;
  /** What remains of the day's 1,000 logins. */
  loginsLeft: number;
  /** If false, a file sent as `SPOILER_a.png` comes back as `a.png`, and only its flag marks it. */
  keepsSpoilerPrefix: boolean;
  heartbeatMs: number;
  /** How many of the latest messages, files, interactions and requests are kept. */
  history: number;
}

/** Everything on Discord's side, shared by the REST routes and the users. */
export class Discord {
  readonly application: Application;
  readonly commands: CommandRegistry;
  readonly messages: MessageStore;
  readonly cdn: Cdn;
  readonly interactions: Interactions;
  readonly gateway: Gateway;
  readonly endpoints = new Endpoints();
  readonly faults: Faults;
  readonly log: RequestLog;

  constructor(server: Server, host: string, settings: Settings) {
    this.application = createApplication(settings);
    this.commands = new CommandRegistry(this.application, settings.entryPoint);
    this.messages = new MessageStore(settings.history);
    this.cdn = new Cdn(`http://${host}`, settings.history, settings.keepsSpoilerPrefix);
    this.interactions = new Interactions(this, settings, settings.history);
    this.gateway = new Gateway(server, `ws://${host}`, this.application, settings.heartbeatMs, settings.loginsLeft);
    if (settings.endpointUrl) this.endpoints.urls = [settings.endpointUrl];
    this.faults = new Faults(this.gateway);
    this.log = new RequestLog(settings.history);
  }

  get isBotOnline(): boolean {
    return !this.commands.isEmpty && (this.endpoints.urls.length > 0 || this.gateway.isOnline);
  }

  /** Sends the bot an interaction, and waits until it has settled. */
  interact(invocation: Invocation, fields: object): Promise<Exchange> {
    const { id, type } = invocation.origin;
    return this.interactions.run(invocation, (interaction) => {
      const payload = { id, type, token: interaction.token, application_id: APPLICATION_ID, version: 1, ...fields };
      this.deliver(interaction, payload).catch((error: Error) => {
        this.interactions.noteMishap(interaction.token, () => error.message);
      });
    });
  }

  shutDown(): void {
    this.interactions.abandonAll();
    this.gateway.shutDown();
    this.endpoints.shutDown();
  }

  private async deliver({ invocation, token }: Interaction, payload: object): Promise<void> {
    if (this.endpoints.urls.length > 0) await this.endpoints.deliver(payload);
    else if (!this.gateway.deliver(invocation.guildId, payload)) {
      this.interactions.noteMishap(token, (words) => words.notConnected);
    }
  }
}
