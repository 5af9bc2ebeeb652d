import type { Action, ChannelView, Outcome } from "./protocol.js";
import { Problem } from "./status.js";
import { words } from "./text.js";

/** Does something as the current user, and shows what comes of it. A problem is reported, and gives no outcome. */
export type Act = (
  action: Action | Promise<Action>,
  report?: (problem: Problem) => void,
) => Promise<Outcome | undefined>;

/** One user's link to the stand-in. The browser restores a lost one by itself. */
export class Connection {
  private readonly query: URLSearchParams;
  private readonly events: EventSource;
  private revision = 0;

  constructor(
    identity: { name: string; locale: string },
    private readonly onChannel: (channel: ChannelView) => void,
    onLoss: () => void,
  ) {
    this.query = new URLSearchParams(identity);
    this.events = new EventSource(`chat/channel?${this.query}`);
    this.events.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.events.onerror = onLoss;
  }

  /** Rejects with a `Problem` unless the action took effect. */
  async send(action: Action): Promise<Outcome> {
    const outcome = await this.post(action).catch((error) => {
      throw error instanceof Problem ? error : new Problem(words().notTaken);
    });
    this.receive(outcome.channel);
    const { failure } = outcome;
    if (failure) throw failure.reachedBot ? new Problem(words().noAnswer, failure.reason) : new Problem(failure.reason);
    return outcome;
  }

  close(): void {
    this.events.close();
    this.revision = Infinity;
  }

  private async post(action: Action): Promise<Outcome> {
    const response = await fetch(`chat/actions?${this.query}`, { method: "POST", body: JSON.stringify(action) });
    if (!response.ok) throw new Problem(words().notTaken, await response.text());
    return response.json();
  }

  private receive(channel: ChannelView): void {
    if (channel.revision < this.revision) return;
    this.revision = channel.revision;
    this.onChannel(channel);
  }
}
