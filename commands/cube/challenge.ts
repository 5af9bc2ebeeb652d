import { countMoves } from "../../src/cube/metrics.js";
import { formatMoves, invert, isRotation, type Move, simplify } from "../../src/cube/move.js";
import { type Answer, type Message, type Reply, reply, slowReply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { checkReport, movesLine, pictureOfNet } from "../../src/reports/cube.js";
import { type Line, noteLines } from "../../src/reports/report.js";
import { check } from "../../src/tasks/check.js";
import { checkSolveRequest, type SolveRequest, solve, solvedBy } from "../../src/tasks/solve.js";
import type { Text } from "../../src/text/languages.js";
import { type Button, button, buttonRows, field, LONGEST_FIELD_DESCRIPTION } from "../controls/components.js";
import { type Display, onControl } from "../define.js";
import { literalName, messageOf } from "../message.js";
import { typedLines } from "../refusal.js";
import { stepCubeButton, twizzleButton } from "./buttons.js";
import { type Challenge, challenge as challengeControl } from "./controls.js";
import { solutionMessage } from "./solution.js";

const MOVES_IN_A_HINT = 2;

export function challengeButtons(challenge: Challenge, text: Text): Button[] {
  return (["submit", "hint", "solution"] as const).map((action) =>
    button(text.buttons[action], challengeControl.idFor({ action, challenge }), { primary: action === "submit" }),
  );
}

export const challengeHandler = onControl(challengeControl, ({ action, challenge }, use): Answer => {
  const { text } = use;
  // With no Share button, which would spoil the challenge for the others.
  const display: Display = { text, placement: "private", isPrivate: false, spoiler: false };
  switch (action) {
    case "submit": {
      const description = formatMoves(challenge.scramble);
      const form = {
        custom_id: challengeControl.idFor({ action: "verify", challenge }) as string,
        title: text.buttons.submit,
        components: [
          field("solution", text.cube.solution, description.length <= LONGEST_FIELD_DESCRIPTION ? { description } : {}),
        ],
      };
      return { kind: "form", form };
    }
    case "verify":
      return verdictOn(challenge, use);
    case "hint":
      return slowReply("private", () => hintMessage(challenge, display));
    case "solution":
      return reply("private", bestMessage(challenge, display));
  }
});

function requestFor({ size, scramble, palette }: Challenge): SolveRequest {
  return checkSolveRequest({ size, palette, scramble: formatMoves(scramble) });
}

function undoes(scramble: readonly Move[], solution: readonly Move[]): boolean {
  const turns = solution.slice(0, solution.findLastIndex((move) => !isRotation(move)) + 1);
  return formatMoves(simplify(turns)) === formatMoves(simplify(invert(scramble)));
}

function verdictOn(challenge: Challenge, use: ControlUse): Reply {
  const { size, scramble, best, palette } = challenge;
  const { text } = use;
  const checked = check({ size, palette, scramble: formatMoves(scramble), solution: use.fields.solution ?? "" });
  if (!checked.solved) {
    const report = checkReport(checked, text);
    return reply(
      "private",
      messageOf({ ...report, lines: [...report.lines, ...typedLines(use.fields, text)] }, { text }),
    );
  }
  const { solution, scrambled, counts } = checked;
  const announce = undoes(scramble, solution) ? text.challenge.reversedBy : text.challenge.solvedBy;
  const lines: Line[] = [
    { text: announce(literalName(use.user.name), counts.htm), style: "heading" },
    { text: [text.challenge.best(countMoves(best, size).htm, size === 2), ...ownUp(challenge, text)].join(text.space) },
    ...movesLine("scramble", scramble, text),
    ...movesLine("solution", solution, text),
    { text: text.cube.counts(counts), style: "small" },
    ...noteLines(checked.notes, text),
  ];
  const display: Display = { text, placement: "public", isPrivate: false, spoiler: true };
  const rows = buttonRows(
    challengeButtons(challenge, text)[0],
    stepCubeButton(scrambled, solution, palette, text),
    twizzleButton(size, scramble, solution, display),
  );
  return reply("public", messageOf({ lines }, display, rows));
}

function ownUp({ scramble, best }: Challenge, text: Text): string[] {
  return undoes(scramble, best) ? [text.challenge.bestIsReversed] : [];
}

/** The best first step or, where that is done already, how the whole solution starts. */
async function hintMessage(challenge: Challenge, display: Display): Promise<Message> {
  const { size, best, palette } = challenge;
  const { text } = display;
  const hint = await solve({ ...requestFor(challenge), goal: size === 2 ? "layer" : "cross" });
  if (hint.length > 0) return solutionMessage(hint, display);
  const lines = [{ text: text.challenge.firstMoves, code: formatMoves(best.slice(0, MOVES_IN_A_HINT)) }];
  return messageOf({ lines, picture: pictureOfNet({ cube: hint.input.end }, palette, text) }, display);
}

function bestMessage(challenge: Challenge, display: Display): Message {
  const message = solutionMessage(solvedBy(requestFor(challenge), [challenge.best], challenge.size === 2), display);
  return { ...message, content: [message.content, ...ownUp(challenge, display.text)].join("\n") };
}
