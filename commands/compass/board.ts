import { DOTS, type Group, HOURS, RINGS, type Ring, type RingName } from "../../src/common/terms.js";
import { ringsFrom, USUAL_GROUPS } from "../../src/compass/compass.js";
import { groupsFrom } from "../../src/compass/read-groups.js";
import { readRing } from "../../src/compass/read-ring.js";
import { type Message, type Row, reply } from "../../src/discord/answer.js";
import { answerLines, pictureOfCompass, ringLines } from "../../src/reports/compass.js";
import { type Line, when } from "../../src/reports/report.js";
import { answerCompass, type CompassAnswer } from "../../src/tasks/compass.js";
import type { Text } from "../../src/text/languages.js";
import { type Button, button, buttonRows, menuRows } from "../controls/components.js";
import { displayFor, onControl, subcommand } from "../define.js";
import { messageOf } from "../message.js";
import { underNameOf } from "../share.js";
import { board, type Setup } from "./controls.js";
import { compassMessage, groupsMenuRows, stepCompassButton } from "./solution.js";

export const boardCommand = subcommand({
  name: "compass board",
  options: ["spoiler"],
  run: ({ spoiler = false }, { text }) =>
    reply("private", boardMessage(setupOf([{}, {}, {}], undefined, spoiler), text)),
});

export function setupOf(
  rings: readonly Partial<Ring>[],
  groups: readonly Group[] | undefined,
  spoiler: boolean,
): Setup {
  return { rings: rings.map(({ hour, dots, direction }) => ({ hour, dots, direction })), groups, spoiler };
}

export const boardHandler = onControl(board, ({ action, ring, setup }, use) => {
  const show = (changed: Setup): Message => boardMessage(changed, use.text);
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
export function boardMessage(setup: Setup, text: Text, lead: readonly Line[] = []): Message {
  const { rings, groups } = setup;
  const words = text.compass;
  const answer = answerTo(setup);
  const asked: Line[] = rings.every(isKnown)
    ? when(lead.length === 0, { text: words.needsGroups, style: "heading" })
    : [...when(lead.length === 0, { text: words.board, style: "heading" }), { text: words.boardHelp }];
  const lines = [...lead, ...(answer ? answerLines(answer, text) : asked), ...ringLines(rings, text)];
  const picture = pictureOfCompass({ rings, groups: groups ?? USUAL_GROUPS, presses: answer?.presses }, text);
  return messageOf({ lines, picture }, { text }, [
    ...RINGS.flatMap((name, ring) => pointerMenuRows(setup, name, ring, text)),
    ...groupsMenuRows(board.idFor({ action: "groups", ring: 0, setup }), groups ?? [], text),
    ...buttonRows(
      ...RINGS.map((name, ring) => directionButton(setup, name, ring, text)),
      answer && stepCompassButton(answer, text),
      answer?.presses && button(text.buttons.share, board.idFor({ action: "share", ring: 0, setup })),
    ),
  ]);
}

/** Discord allows five rows, so one menu sets both a ring's hour and its dots. */
function pointerMenuRows(setup: Setup, name: RingName, ring: number, text: Text): Row[] {
  const current = setup.rings[ring];
  const label = (value: Partial<Ring>): string => text.compass.named(name, text.compass.ring(value));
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
function directionButton(setup: Setup, name: RingName, ring: number, text: Text): Button {
  const { direction } = setup.rings[ring];
  const label = `${text.rings[name]} ${direction ? { cw: "↻", ccw: "↺" }[direction] : "↻↺?"}`;
  return button(label, board.idFor({ action: "direction", ring, setup }), { primary: !direction });
}
