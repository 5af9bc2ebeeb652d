import {
  DOTS,
  HOURS,
  RINGS,
  type Ring,
  type RingName,
  strayGroup,
  USUAL_GROUPS,
  wholeRings,
} from "../../src/compass/model/compass.js";
import { lampsOfAll } from "../../src/compass/notation/groups.js";
import {
  type CompassAnswer,
  describeCorrection,
  describeObstacle,
  lampLines,
  ringLines,
  solutionLines,
} from "../../src/compass/operations/answer.js";
import { boardPicture } from "../../src/compass/pictures/pictures.js";
import { type Line, noteLines, smallLines, when } from "../../src/core/report.js";
import { type Message, type Reply, reply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { type CompassText, chatText, compassText } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/codec.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../shared/controls/components.js";
import { onControl, subcommand } from "../shared/define.js";
import { DISPLAY_OPTIONS, displayFor } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { underNameOf } from "../shared/share.js";
import { type BoardState, board, compassChange, lampsBoard, type Setup } from "./controls.js";
import { answerTo, asPosted, checkedGroups, checkedSetup, mayBeUsual, setupOf } from "./setup.js";
import { compassMessage, groupsMenuRows, stepCompassButton } from "./solution.js";

/** Discord allows five rows, so one menu sets both a ring's hour and its dots. */
const POINTERS = HOURS.toSorted((a, b) => a - b).flatMap((hour) =>
  DOTS.map((dots) => ({ hour, dots, value: `${hour}/${dots}` })),
);

/** Marks a choice that would give an unsolvable compass a solution. */
const WOULD_WORK = "💡";

/** How many corrections the board's text lists. The others are marked in its controls. */
const CORRECTIONS_LISTED = 3;

export const boardCommand = subcommand({
  name: "board",
  label: (language) => compassText(language).commands.board,
  options: { spoiler: DISPLAY_OPTIONS.spoiler },
  run: ({ spoiler }, { language }) =>
    reply("private", boardMessage(setupOf([{}, {}, {}], undefined, spoiler), compassText(language))),
});

export const boardHandlers = [
  onControl(lampsBoard, useBoard),
  onControl(board, (state, use) => useBoard({ ...state, setup: { ...state.setup, lit: [] } }, use)),
];

function useBoard({ action, ring, setup: posted }: BoardState, use: ControlUse): Reply {
  const text = compassText(use.language);
  const setup = checkedSetup(posted);
  const show = (changed: Setup): Message => boardMessage(changed, text);
  const withRing = (change: Partial<Ring>): Setup => ({
    ...setup,
    rings: setup.rings.with(ring, { ...setup.rings[ring], ...change }),
  });
  switch (action) {
    case "pointer": {
      const { hour, dots } = POINTERS.find(({ value }) => value === use.values[0]) ?? unknownControl();
      return reply("update", show(withRing({ hour, dots })));
    }
    case "direction":
      return reply("update", show(withRing({ direction: setup.rings[ring].direction === "cw" ? "ccw" : "cw" })));
    case "groups":
      return reply("update", show({ ...setup, groups: checkedGroups(use.values) }));
    case "usual":
      return reply("update", show({ ...setup, groups: USUAL_GROUPS }));
    case "lost":
      return reply("private", boardMessage(setup, text, noteLines([text.report.lost])));
    default: {
      const { setup: shown, lead } = asPosted(posted, text);
      const answer = action === "share" && answerTo(shown);
      if (!answer) return reply("private", boardMessage(shown, text, lead));
      const display = displayFor({ spoiler: setup.spoiler }, use);
      return reply("public", underNameOf(use, compassMessage(answer, display, { lead })));
    }
  }
}

/** The compass so far, with its answer as soon as there is one. `lead` says what could not be read for sure. */
export function boardMessage(setup: Setup, text: CompassText, lead: readonly Line[] = []): Message {
  const { rings, groups, spoiler, lit } = setup;
  const words = text.report;
  const answer = answerTo(setup);
  const corrections = answer && !answer.presses ? answer.corrections : [];
  const lines = boardLines(setup, answer, lead, text);
  const offersUsual = groups.length === 0 && mayBeUsual(setup) && wholeRings(rings);
  const shownGroups = offersUsual ? USUAL_GROUPS : groups.length > 0 ? groups : lit;
  const draw = (): Uint8Array => boardPicture({ rings, groups: shownGroups, presses: answer?.presses });
  const picture = { name: "compass", alt: words.alt, draw, secret: answer?.presses !== undefined };
  const fixesOf = (name: RingName, ring: number): Ring[] =>
    corrections
      .filter(({ change }) => change !== "groups" && change.ring === name)
      .map(({ compass }) => compass.rings[ring]);
  return messageOf({ lines, picture }, { language: text.language, spoiler }, [
    ...RINGS.flatMap((name, ring) => pointerMenuRows(setup, ring, fixesOf(name, ring), text)),
    ...groupsMenuRows(lampsBoard.idFor({ action: "groups", ring: 0, setup }), setup, text),
    ...buttonRows(
      ...RINGS.map((name, ring) => directionButton(setup, ring, fixesOf(name, ring), text)),
      offersUsual
        ? button(text.groupsQuestion.yes, lampsBoard.idFor({ action: "usual", ring: 0, setup }), { primary: true })
        : undefined,
      answer && stepCompassButton(answer, text),
      answer?.presses &&
        button(chatText(text.language).buttons.share, lampsBoard.idFor({ action: "share", ring: 0, setup })),
      // The board has no room for a button for each, so this one turns it into the reply that has them.
      answer && corrections.length > 0
        ? button(
            words.correctionsButton,
            compassChange.idFor({ via: "button", rings: answer.compass.rings, groups, spoiler }),
            { primary: true },
          )
        : undefined,
    ),
  ]);
}

function pointerMenuRows(setup: Setup, ring: number, fixes: readonly Ring[], { report: words }: CompassText): Part[] {
  const current = setup.rings[ring];
  const label = (value: Partial<Ring>): string => words.named(RINGS[ring], words.ring(value));
  const options = POINTERS.map(({ hour, dots, value }) => {
    const isHere = (other: Partial<Ring>): boolean => other.hour === hour && other.dots === dots;
    const wouldWork = !isHere(current) && fixes.some(isHere);
    return {
      label: label({ hour, dots }),
      value,
      default: isHere(current),
      ...(wouldWork && { emoji: { name: WOULD_WORK }, description: words.wouldWork }),
    };
  });
  return menuRows(
    lampsBoard.idFor({ action: "pointer", ring, setup }),
    label({ ...current, direction: undefined }),
    options,
  );
}

/** No direction is assumed, since a wrong guess would usually give a wrong answer instead of none. */
function directionButton(setup: Setup, ring: number, fixes: readonly Ring[], text: CompassText): Button {
  const { direction } = setup.rings[ring];
  const label = `${text.rings[RINGS[ring]]} ${direction ? { cw: "↻", ccw: "↺" }[direction] : "↻↺?"}`;
  const emoji = fixes.some((fix) => fix.direction !== direction) ? WOULD_WORK : undefined;
  return button(label, lampsBoard.idFor({ action: "direction", ring, setup }), { primary: !direction, emoji });
}

/** What the board says. Its five rows of controls leave a phone room for little, so only the answer is in full size. */
function boardLines(setup: Setup, answer: CompassAnswer | undefined, lead: readonly Line[], text: CompassText): Line[] {
  const { rings, lit } = setup;
  const words = text.report;
  const notes = lead.filter(({ style }) => style !== "heading").map((line) => line.text);
  const understood = ringLines(rings, text);
  if (answer) {
    const caveats = smallLines([...notesOnLamps(answer, text), ...notes]);
    return answer.presses
      ? [...solutionLines(answer.compass.groups, answer.presses, text, words.brief.step), ...caveats, ...understood]
      : [{ text: words.unsolvable, style: "heading" }, ...caveats, ...understood, ...smallLines(advice(answer, text))];
  }
  const heading = lead.find(({ style }) => style === "heading") ?? { text: words.board, style: "heading" };
  const lacksDirection = rings.some(({ direction }) => !direction);
  return [
    ...smallLines(notes),
    ...(wholeRings(rings) ? askingForGroups(setup, text) : [heading]),
    ...when(lacksDirection, { text: words.boardHelp, style: "small" }),
    ...understood,
    ...lampLines(lit, text),
  ];
}

function advice(
  { obstacle, corrections }: Extract<CompassAnswer, { presses?: undefined }>,
  text: CompassText,
): string[] {
  const { brief } = text.report;
  if (corrections.length === 0) return [describeObstacle(obstacle, text), brief.noCorrection];
  const likeliest = corrections.slice(0, CORRECTIONS_LISTED);
  return [brief.corrections, ...likeliest.map((correction) => `• ${describeCorrection(correction, text)}`)];
}

function notesOnLamps({ compass, lit }: CompassAnswer, text: CompassText): string[] {
  const stray = strayGroup(lit, compass.groups);
  return stray ? [text.report.brief.lampsDisagree(lampsOfAll([stray]))] : [];
}

function askingForGroups(setup: Setup, { groupsQuestion: words }: CompassText): Line[] {
  if (!mayBeUsual(setup)) return [{ text: words.choose, style: "heading" }];
  return [{ text: words.ask, style: "heading" }, ...smallLines([words.orChoose])];
}
