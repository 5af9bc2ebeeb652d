/** The buttons that practise a stage or a case, and that hint at a scramble in the way of its kind. */

import type { Case } from "../../../src/cube/cases/case.js";
import type { Move } from "../../../src/cube/model/move.js";
import { isDrill, type Palette } from "../../../src/cube/model/terms.js";
import { requestForCase, type Scrambled, type ScrambleRequest } from "../../../src/cube/operations/scramble.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import type { CubeText } from "../../../src/locales/index.js";
import { type Button, button } from "../../shared/controls/components.js";
import { type Practice, practice } from "../ids/practice.js";

/** What a scramble was asked for with. */
type Wanted = Omit<ScrambleRequest, "scrambler">;

function idFor(
  action: Practice["action"],
  wanted: Wanted,
  scramble: readonly Move[] = [],
  place = 0,
): string | undefined {
  return practice.idFor({ ...wanted, case: wanted.case, action, scramble, place });
}

export function practiseButton(wanted: Case, palette: Palette, text: CubeText): Button {
  return button(text.practice.buttons.practise, idFor("practise", requestForCase(wanted, palette)));
}

export function anotherButton(wanted: Wanted, text: CubeText): Button {
  return isDrill(wanted.kind) ? button(text.practice.buttons.another, idFor("another", wanted)) : undefined;
}

export function hintButton(scrambled: Scrambled, text: CubeText): Button {
  return button(text.buttons.hint, idFor("hint", scrambled, scrambled.scrambles[0]));
}

/** The first scramble that a message offers to reveal. */
export function drillOn(message: PostedMessage): Practice | undefined {
  return practice.statesOn(message).find(({ action }) => action === "reveal");
}

export function revealButtons(scrambled: Scrambled, text: CubeText): Button[] {
  const { kind, scrambles } = scrambled;
  const { reveal } = text.practice.buttons;
  if (!isDrill(kind)) return [];
  return scrambles.map((moves, place) =>
    button(scrambles.length > 1 ? `${reveal} ${place + 1}` : reveal, idFor("reveal", scrambled, moves, place), {
      primary: scrambles.length === 1,
    }),
  );
}
