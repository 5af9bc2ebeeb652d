import { ringsFrom, USUAL_GROUPS } from "../../src/compass/model/compass.js";
import { DOTS, type Group, HOURS, RINGS, type Ring, type RingName } from "../../src/compass/model/terms.js";
import { groupsFrom } from "../../src/compass/notation/read-groups.js";
import { readRing } from "../../src/compass/notation/read-ring.js";
import {
  answerCompass,
  answerLines,
  type CompassAnswer,
  pictureOfCompass,
  ringLines,
} from "../../src/compass/operations/answer.js";
import { type CompassText, compassText } from "../../src/compass/text/index.js";
import { type Line, when } from "../../src/core/report.js";
import { type Message, reply } from "../../src/discord/answer.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../controls/components.js";
import { onControl, subcommand } from "../define.js";
import { DISPLAY_OPTIONS, displayFor } from "../display.js";
import { messageOf } from "../message.js";
import { underNameOf } from "../share.js";
import { chatText } from "../text.js";
import { board, type Setup } from "./controls.js";
import { compassMessage, groupsMenuRows, stepCompassButton } from "./solution.js";

export const boardCommand = subcommand({
  name: "board",
  label: (language) => compassText(language).commands.board,
  options: { spoiler: DISPLAY_OPTIONS.spoiler },
  run: ({ spoiler }, { language }) =>
    reply("private", boardMessage(setupOf([{}, {}, {}], undefined, spoiler), compassText(language))),
});

export function setupOf(
  rings: readonly Partial<Ring>[],
  groups: readonly Group[] | undefined,
  spoiler: boolean,
): Setup {
  return { rings: rings.map(({ hour, dots, direction }) => ({ hour, dots, direction })), groups, spoiler };
}

export const boardHandler = onControl(board, ({ action, ring, setup }, use) => {
  const show = (changed: Setup): Message => boardMessage(changed, compassText(use.language));
  const withRing = (change: Partial<Ring>): Setup => ({
    ...setup,
    rings: setup.rings.with(ring, { ...setup.rings[ring], ...change }),
  });
  switch (action) {
    case "pointer": {
      const { hour, dots } = readRing(`${use.values[0]}/cw`, RINGS[ring]);
      return reply("update", show(withRing({ hour, dots })));
    }
    case "direction":
      return reply("update", show(withRing({ direction: setup.rings[ring].direction === "cw" ? "ccw" : "cw" })));
    case "groups":
      return reply("update", show({ ...setup, groups: groupsFrom(use.values, "") }));
    default: {
      const answer = action === "share" && answerTo(setup);
      if (!answer) return reply("private", show(setup));
      return reply("public", underNameOf(use, compassMessage(answer, displayFor({ spoiler: setup.spoiler }, use))));
    }
  }
});

function isKnown({ hour, dots, direction }: Partial<Ring>): boolean {
  return Boolean(hour && dots && direction);
}

function answerTo({ rings, groups }: Setup): CompassAnswer | undefined {
  if (!rings.every(isKnown) || groups?.length === 0) return undefined;
  return answerCompass(
    ringsFrom((_, index) => rings[index] as Ring),
    groups,
  );
}

/** The compass so far, with its answer as soon as there is one. `lead` comes first: what a scan could not read. */
export function boardMessage(setup: Setup, text: CompassText, lead: readonly Line[] = []): Message {
  const { rings, groups } = setup;
  const words = text.report;
  const answer = answerTo(setup);
  const asked: Line[] = rings.every(isKnown)
    ? when(lead.length === 0, { text: words.needsGroups, style: "heading" })
    : [...when(lead.length === 0, { text: words.board, style: "heading" }), { text: words.boardHelp }];
  const lines = [...lead, ...(answer ? answerLines(answer, text) : asked), ...ringLines(rings, text)];
  const picture = pictureOfCompass({ rings, groups: groups ?? USUAL_GROUPS, presses: answer?.presses }, text);
  return messageOf({ lines, picture }, text, [
    ...RINGS.flatMap((name, ring) => pointerMenuRows(setup, name, ring, text)),
    ...groupsMenuRows(board.idFor({ action: "groups", ring: 0, setup }), groups ?? [], text),
    ...buttonRows(
      ...RINGS.map((name, ring) => directionButton(setup, name, ring, text)),
      answer && stepCompassButton(answer, text),
      answer?.presses &&
        button(chatText(text.language).buttons.share, board.idFor({ action: "share", ring: 0, setup })),
    ),
  ]);
}

/** Discord allows five rows, so one menu sets both a ring's hour and its dots. */
function pointerMenuRows(setup: Setup, name: RingName, ring: number, text: CompassText): Part[] {
  const current = setup.rings[ring];
  const label = (value: Partial<Ring>): string => text.report.named(name, text.report.ring(value));
  const options = HOURS.toSorted((a, b) => a - b).flatMap((hour) =>
    DOTS.map((dots) => ({
      label: label({ hour, dots }),
      value: `${hour}/${dots}`,
      default: hour === current.hour && dots === current.dots,
    })),
  );
  return menuRows(
    board.idFor({ action: "pointer", ring, setup }),
    label({ ...current, direction: undefined }),
    options,
  );
}

/** No direction is assumed: a wrong one usually still gives an answer, and a wrong one. */
function directionButton(setup: Setup, name: RingName, ring: number, text: CompassText): Button {
  const { direction } = setup.rings[ring];
  const label = `${text.rings[name]} ${direction ? { cw: "↻", ccw: "↺" }[direction] : "↻↺?"}`;
  return button(label, board.idFor({ action: "direction", ring, setup }), { primary: !direction });
}
