import type { Wanted } from "../../src/contest/rounds.js";
import type { Act, Member } from "../../src/contest/servers.js";
import type { Label, Worded } from "../../src/core/language.js";
import type { Option } from "../../src/core/option.js";
import { alsoNamed, countOption, switchOption, textOption, wordOption } from "../../src/core/option-kinds.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { printable } from "../../src/core/sentences.js";
import type { Context, PickedChannel } from "../../src/discord/interaction.js";
import { type ContestText, contestText, LANGUAGES, puzzleText } from "../../src/locales/index.js";
import { EVENT_IDS, type EventId } from "../../src/wca/events.js";
import { eventCalled } from "../../src/wca/names.js";

function labelOf(name: keyof ContestText["options"]): Worded<Label> {
  return (language) => contestText(language).options[name];
}

function memberOption(label: Worded<Label>): Option<Member | undefined> {
  return { label, prompt: { kind: "member" }, read: (given) => given as Member | undefined };
}

/** The answer to a question gives only its id. */
function channelOption(label: Worded<Label>): Option<PickedChannel | undefined> {
  const read = (given: unknown): PickedChannel | undefined =>
    typeof given === "string" ? { id: given } : (given as PickedChannel | undefined);
  return { label, prompt: { kind: "channel" }, read };
}

/** One line of an admin's own words, which is refused rather than cut. */
function lineOption(name: "events" | "duration" | "title" | "reason", limit: number): Option<string | undefined> {
  const option = textOption(labelOf(name));
  const read = (given: unknown): string | undefined => {
    const line = printable(option.read(given, name) ?? "").trim();
    if ([...line].length > limit) throw new TurnwiseError({ code: "text-too-long", option: name, limit });
    return line || undefined;
  };
  return { ...option, read };
}

const MOST_ROUNDS = 1e9;

export const OPTIONS = {
  event: alsoNamed(
    wordOption(labelOf("event"), EVENT_IDS, (event, language) => puzzleText(language).events[event]),
    eventCalled,
  ),
  results: textOption(labelOf("results")),
  round: countOption(labelOf("round"), MOST_ROUNDS),
  channel: channelOption(labelOf("channel")),
  member: memberOption(labelOf("member")),
  events: lineOption("events", 500),
  duration: lineOption("duration", 60),
  repeat: switchOption(labelOf("repeat")),
  postIn: channelOption(labelOf("postIn")),
  title: lineOption("title", 60),
  language: wordOption(labelOf("language"), LANGUAGES, (tag) => contestText(tag).languageName),
  entrant: memberOption(labelOf("entrant")),
  corrected: textOption(labelOf("corrected")),
  remove: switchOption(labelOf("remove")),
  reason: lineOption("reason", 200),
};

export function wantedBy({
  channel,
  round,
  event,
}: {
  channel?: PickedChannel;
  round?: number;
  event?: EventId;
}): Wanted {
  return { channelId: channel?.id, number: round, event };
}

export function actOf({ id, time, server, channelId, user }: Context): Act {
  if (!server) throw new TurnwiseError({ code: "servers-only" });
  return { id, time, serverId: server.id, channelId, member: user };
}
