/** `/contest-admin correct`, `export` and `erase`. */

import { correct } from "../../../src/contest/corrections.js";
import type { Entry } from "../../../src/contest/entries.js";
import { eraseOnRequest, holdingsOf } from "../../../src/contest/erasure.js";
import type { Selection } from "../../../src/contest/export.js";
import { isSealed, optionsNaming, roundWithId } from "../../../src/contest/rounds.js";
import { findRound } from "../../../src/contest/schedule.js";
import { required } from "../../../src/core/option-kinds.js";
import { rethrowWith, TurnwiseError } from "../../../src/core/problem.js";
import { type Line, when } from "../../../src/core/report.js";
import { literalName } from "../../../src/core/sentences.js";
import { type Message, plainMessage, reply, slowReply } from "../../../src/discord/answer.js";
import type { Context } from "../../../src/discord/interaction.js";
import { contestText } from "../../../src/locales/index.js";
import type { Store } from "../../../src/store/store.js";
import { button, buttonRows } from "../../shared/controls/components.js";
import { type ControlHandler, onControl, type Subcommand, subcommand } from "../../shared/define.js";
import { messageOf } from "../../shared/message.js";
import { eraseControl, exportControl } from "../ids.js";
import { actOf, OPTIONS, wantedBy } from "../options.js";
import { codeOf, resultOf } from "../parts.js";

export function correctCommand(store: Store): Subcommand {
  const { entrant, event, corrected: results, remove, reason, round, channel } = OPTIONS;
  return subcommand({
    name: "correct",
    label: (language) => contestText(language).commands.correct,
    options: { member: required(entrant), event: required(event), results, remove, reason, round, channel },
    run(values, context) {
      const { member, event, results, remove, reason } = values;
      if (results === undefined && !remove)
        throw new TurnwiseError({ code: "missing-option", options: ["results", "remove"] });
      if (results !== undefined && remove)
        throw new TurnwiseError({ code: "conflicting-options", options: ["results", "remove"] });
      return slowReply("private", async () => {
        const act = actOf(context);
        const round = await findRound(store, act, wantedBy(values));
        const { before, after } = await correct(store, act, {
          round,
          event,
          memberId: member.id,
          results,
          reason,
        }).catch((error) => rethrowWith(optionsNaming(round), error));
        const text = contestText(context.language);
        const lineOf = (label: string, entry: Entry): Line[] =>
          when(entry.rankKey !== undefined && !isSealed(round, event, act.time), {
            text: `${label} **${resultOf(entry)}**`,
            code: codeOf(event, entry),
          });
        const lines: Line[] = [
          { text: text.eventHeading(round, event), style: "heading" },
          { text: text.admin.corrected(literalName(member.name), after.rankKey === undefined) },
          ...lineOf(text.corrections.before, before),
          ...lineOf(text.corrections.after, after),
        ];
        return messageOf({ lines }, context);
      });
    },
  });
}

export function exportCommand(store: Store): Subcommand {
  return subcommand({
    name: "export",
    label: (language) => contestText(language).commands.export,
    options: { round: OPTIONS.round, channel: OPTIONS.channel },
    run: (values, context) =>
      slowReply("private", async () => {
        const round = values.round === undefined ? undefined : await findRound(store, actOf(context), wantedBy(values));
        return exportMessage(
          store,
          { channelId: values.channel?.id, from: round && { round, andEarlier: false } },
          context,
        );
      }),
  });
}

export function exportHandler(store: Store): ControlHandler {
  return onControl(exportControl, ({ round: id, isOfChannel }, use) =>
    slowReply("private", async () => {
      const round = await store.read((db) => roundWithId(db, actOf(use).serverId, id));
      return exportMessage(
        store,
        { channelId: isOfChannel ? round.channelId : undefined, from: { round, andEarlier: true } },
        use,
      );
    }),
  );
}

async function exportMessage(store: Store, selection: Selection, context: Context): Promise<Message> {
  const { language, time } = context;
  const text = contestText(language);
  const { exportResults } = await import("../../../src/contest/export.js");
  const { csv, rounds, rows, hasSealed, next } = await store.read((db) =>
    exportResults(db, actOf(context).serverId, selection, time, language),
  );
  const lines: Line[] = [
    { text: text.admin.exported(rows, rounds) },
    ...when(hasSealed, { text: text.admin.exportSealed, style: "note" }),
    ...when(next, { text: text.admin.exportGoesOn, style: "note" }),
  ];
  const older =
    next &&
    button(
      text.buttons.olderRounds,
      exportControl.idFor({ round: next.id, isOfChannel: selection.channelId !== undefined }),
    );
  const name = `contest-results-${new Date(selection.from?.round.opensAt ?? time).toISOString().slice(0, 10)}.csv`;
  return { ...messageOf({ lines }, context, buttonRows(older)), files: [{ name, data: csv }] };
}

export function eraseCommand(store: Store): Subcommand {
  return subcommand({
    name: "erase",
    label: (language) => contestText(language).commands.erase,
    options: {},
    run: (_, context) =>
      slowReply("private", async () => {
        const { admin: words, buttons } = contestText(context.language);
        const { rounds, members } = await store.read((db) => holdingsOf(db, actOf(context).serverId));
        if (rounds + members === 0) return plainMessage(words.nothingToErase);
        const rows = buttonRows(
          button(buttons.erase, eraseControl.idFor({ isSure: true }), { danger: true }),
          button(buttons.cancel, eraseControl.idFor({ isSure: false })),
        );
        return messageOf(
          { lines: [{ text: words.eraseHeading, style: "heading" }, { text: words.askErase(rounds, members) }] },
          context,
          rows,
        );
      }),
  });
}

export function eraseHandler(store: Store): ControlHandler {
  return onControl(eraseControl, ({ isSure }, use) => {
    const { admin, forget } = contestText(use.language);
    if (!isSure) return reply("update", plainMessage(forget.cancelled));
    return slowReply("update", async () => {
      await eraseOnRequest(store, actOf(use));
      return plainMessage(admin.erased);
    });
  });
}
