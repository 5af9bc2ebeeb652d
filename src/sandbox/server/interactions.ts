import type { InteractionResponseType } from "discord-api-types/v10";
import { Recent } from "../../core/collections.js";
import { Refusal } from "../rules/refusal.js";
import { Failure, type Sentence } from "../text.js";
import { type Answer, Interaction, type Invocation, type Storage } from "./interaction.js";
import type { Message } from "./message.js";
import type { Submission } from "./request.js";

/** An interaction that has been answered, as a test sees it. */
export interface Exchange extends Answer {
  id: string;
  /** The types of the callbacks that the bot sent, refused ones included. */
  callbacks: InteractionResponseType[];
  acknowledgedMs: number;
  settledMs: number;
  /** The message whose control was used, as it was then. */
  source?: Message;
}

export interface Timing {
  /** Time allowed for the acknowledgement. Discord allows 3 s. */
  deadlineMs: number;
  /** How long a token allows edits and follow-ups. Discord allows 15 min. */
  tokenLifetimeMs: number;
  /** How long a user waits for a deferred answer, or for news of it. */
  patienceMs: number;
}

/** A message that starts with this only asks its user to wait, and is not yet the answer. */
const WAIT_MARK = "⏳";

export class NoAnswer extends Failure {}

interface Entry {
  interaction: Interaction;
  callbacks: InteractionResponseType[];
  /** What went wrong on the way, to explain a missing answer. */
  mishaps: Sentence[];
}

/** Finds interactions by token, and keeps their deadlines. */
export class Interactions {
  private readonly open = new Map<string, Entry & { abandon(reason: Sentence): void }>();
  private readonly closed: Recent<string, Entry>;

  constructor(
    private readonly storage: Storage,
    private readonly timing: Timing,
    history: number,
  ) {
    this.closed = new Recent(history);
  }

  /** Starts an interaction, hands it to `deliver`, and waits until it has settled. */
  run(invocation: Invocation, deliver: (interaction: Interaction) => void): Promise<Exchange> {
    const { deadlineMs, patienceMs } = this.timing;
    const source = invocation.source?.message;
    return new Promise((resolve, reject) => {
      let acknowledgedMs = 0;
      let timer = setTimeout(() => abandon((words) => words.late(deadlineMs)), deadlineMs);
      const close = (): void => {
        clearTimeout(timer);
        this.open.delete(interaction.token);
        this.closed.set(interaction.token, entry);
      };
      const abandon = (reason: Sentence): void => {
        close();
        const lines = [reason, ...entry.mishaps];
        reject(new NoAnswer((words, locale) => lines.map((line) => line(words, locale)).join("\n")));
      };
      const keepWaiting = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => abandon((words) => words.silent(patienceMs)), patienceMs);
      };
      const interaction: Interaction = new Interaction(invocation, this.storage, {
        acknowledged: () => {
          acknowledgedMs = ageOf(interaction);
          keepWaiting();
        },
        answered: (answer) => {
          if (answer.message?.content.startsWith(WAIT_MARK)) return keepWaiting();
          close();
          const { callbacks } = entry;
          resolve({
            id: invocation.origin.id,
            callbacks,
            acknowledgedMs,
            settledMs: ageOf(interaction),
            source,
            ...answer,
          });
        },
      });
      const entry: Entry = { interaction, callbacks: [], mishaps: [] };
      this.open.set(interaction.token, { ...entry, abandon });
      deliver(interaction);
    });
  }

  /** Takes the bot's first response. */
  acknowledge(id: string, token: string, submission: Submission): Interaction {
    const entry = this.find(token);
    if (entry?.interaction.invocation.origin.id !== id) throw Refusal.of(10062);
    const { interaction, callbacks } = entry;
    callbacks.push(submission.body.get("type").integer());
    const isLate = !this.open.has(token) || ageOf(interaction) > this.timing.deadlineMs;
    if (!interaction.callback && isLate) throw Refusal.of(10062);
    interaction.acknowledge(submission);
    return interaction;
  }

  /** An interaction's webhook exists from its acknowledgement until its token expires. */
  webhook(token: string): Interaction {
    const interaction = this.find(token)?.interaction;
    if (!interaction || ageOf(interaction) > this.timing.tokenLifetimeMs) throw Refusal.of(50027);
    if (!interaction.callback) throw Refusal.of(10015);
    return interaction;
  }

  noteMishap(token: string, mishap: Sentence): void {
    this.open.get(token)?.mishaps.push(mishap);
  }

  abandonAll(): void {
    for (const entry of this.open.values()) entry.abandon((words) => words.closed);
  }

  private find(token: string): Entry | undefined {
    return this.open.get(token) ?? this.closed.get(token);
  }
}

function ageOf(interaction: Interaction): number {
  return performance.now() - interaction.createdAt;
}
