/** `/contest-admin start`, `close` and `stop`. */

import { PermissionFlagsBits } from "discord-api-types/v10";
import type { PostingPermission, PostingTrouble } from "../../../src/contest/problems.js";
import { checkOpen, type Plan } from "../../../src/contest/rounds.js";
import { closeEarly, findRound, start, stopRepeating, withdraw } from "../../../src/contest/schedule.js";
import { readDuration, readEvents } from "../../../src/contest/setup.js";
import { required } from "../../../src/core/option-kinds.js";
import { TurnwiseError } from "../../../src/core/problem.js";
import { type Line, when } from "../../../src/core/report.js";
import { UNIT_MS } from "../../../src/core/timing.js";
import { plainMessage, slowReply } from "../../../src/discord/answer.js";
import type { Context, PickedChannel } from "../../../src/discord/interaction.js";
import { contestText } from "../../../src/locales/index.js";
import type { Store } from "../../../src/store/store.js";
import { type Subcommand, subcommand } from "../../shared/define.js";
import { messageOf } from "../../shared/message.js";
import type { Clerk } from "../clerk.js";
import { actOf, OPTIONS, wantedBy } from "../options.js";

export function startCommand(store: Store, clerk: Clerk | undefined): Subcommand {
  const { duration, repeat, postIn: channel, title, language } = OPTIONS;
  return subcommand({
    name: "start",
    label: (language) => contestText(language).commands.start,
    options: { events: required(OPTIONS.events), duration, repeat, channel, title, language },
    example: { events: "333 222 pyram 333fm", duration: "7d", repeat: true },
    run(values, context) {
      store.checkNamed();
      const channel = channelFor(values.channel, context);
      const plan: Plan = {
        channelId: channel.id,
        title: values.title,
        language: values.language ?? context.server?.language ?? context.language,
        events: readEvents(values.events),
        duration: values.duration === undefined ? UNIT_MS.week : readDuration(values.duration),
        repeats: values.repeat,
      };
      checkPosting(channel);
      if (!clerk) return cannotPost(channel, "no-token");
      return slowReply("private", async () => {
        const { round, isNew } = await start(store, actOf(context), plan);
        // The round is stored, so a failure from here on only delays its announcement.
        const outcome = isNew ? await clerk.announce(round).catch(() => "failing" as const) : "sent";
        if (outcome !== "sent" && outcome !== "failing" && (await withdraw(store, round))) {
          cannotPost(channel, outcome === "no-channel" ? "no-access" : outcome);
        }
        const words = contestText(context.language).admin;
        const lines: Line[] = [
          { text: words.started(round, round.events, round.closesAt, round.repeats ? round.duration : undefined) },
          ...when(outcome !== "sent", { text: words.announcedLater, style: "note" }),
        ];
        return messageOf({ lines }, context);
      });
    },
  });
}

function channelFor(
  picked: PickedChannel | undefined,
  { channelId, channelKind, appPermissions }: Context,
): PickedChannel {
  return picked && picked.id !== channelId
    ? picked
    : { id: channelId, kind: channelKind, appPermissions: String(appPermissions) };
}

function cannotPost({ id }: PickedChannel, because: PostingTrouble): never {
  throw new TurnwiseError({ code: "cannot-post", channelId: id, because });
}

/** Where Discord does not say what the bot may do, the announcement itself finds out. */
function checkPosting(channel: PickedChannel): void {
  const { id, kind, appPermissions } = channel;
  if (kind === "forum" || kind === "locked") cannotPost(channel, kind);
  if (appPermissions === undefined) return;
  const needed: PostingPermission[] = [
    "ViewChannel",
    kind === "thread" ? "SendMessagesInThreads" : "SendMessages",
    "AttachFiles",
  ];
  const permissions = needed.filter(
    (name) => !(BigInt(appPermissions) & (PermissionFlagsBits[name] | PermissionFlagsBits.Administrator)),
  );
  if (permissions.length > 0) throw new TurnwiseError({ code: "lacks-permissions", channelId: id, permissions });
}

export function closeCommand(store: Store): Subcommand {
  return subcommand({
    name: "close",
    label: (language) => contestText(language).commands.close,
    options: { channel: OPTIONS.channel },
    run: (values, context) =>
      slowReply("private", async () => {
        const act = actOf(context);
        const { closed, next } = await closeEarly(
          store,
          act,
          await findRound(store, act, { ...wantedBy(values), isFinal: true }),
        );
        return plainMessage(contestText(context.language).admin.closed(closed, next));
      }),
  });
}

export function stopCommand(store: Store): Subcommand {
  return subcommand({
    name: "stop",
    label: (language) => contestText(language).commands.stop,
    options: { channel: OPTIONS.channel },
    run: (values, context) =>
      slowReply("private", async () => {
        const act = actOf(context);
        const round = await stopRepeating(store, await findRound(store, act, { ...wantedBy(values), isFinal: true }));
        checkOpen(round, act.time);
        return plainMessage(contestText(context.language).admin.stopped(round, round.closesAt));
      }),
  });
}
