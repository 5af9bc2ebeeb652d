/** The editor's one row of buttons that are no colour. It has only those that can be used, since a phone wraps it. */

import { BLANK, schemeFor, solvedCube } from "../../../src/cube/model/cube.js";
import { hasSlots, schemeOf } from "../../../src/cube/model/pieces.js";
import type { ImpossibleCube } from "../../../src/cube/problems.js";
import type { CubeText } from "../../../src/locales/index.js";
import { type Button, button } from "../../shared/controls/components.js";
import { type Draft, type Entry, faceForm, lastLayerEditor } from "../ids/editor.js";
import type { Carried, IdFor } from "./draft.js";
import { cubeIn, cursorFace, FACE_SEQUENCE, isComplete, isJapanese, openDoubts } from "./entry.js";
import { centreOf, goesByFace, isBegun, isBetweenFaces, latestFace, nextFace } from "./face-entry.js";
import { unheld } from "./last-layer-entry.js";

interface Situation {
  readonly problem: ImpossibleCube | undefined;
  /** The large face has guesses, which are quicker to compare than to tap. */
  readonly isAcceptable: boolean;
  readonly photos: Button;
}

export function editorButtons(
  draft: Draft,
  { idFor, checksum }: Carried,
  { problem, isAcceptable, photos }: Situation,
  text: CubeText,
): Button[] {
  const { entry } = draft;
  const { buttons: words } = text;
  const undo = entry.history.length > 0 ? button(words.undo, idFor("undo")) : undefined;
  const typing =
    checksum !== undefined && goesByFace(draft)
      ? faceButtons(entry, checksum, text)
      : [button(words.typeFaces, idFor("type"))];
  if (openDoubts(draft))
    return [undo, ...typing, photos, isAcceptable ? button(words.accept, idFor("solve")) : undefined];
  if (problem && entry.cursor !== undefined) {
    const hasNext = entry.correcting && problem.diagnosis.suspects.some((suspect) => suspect !== entry.cursor);
    // On a cube that is known to be impossible, Solve shows all of it with its diagnosis.
    const back = button(text.editor.buttons.overview, idFor("solve"));
    return [hasNext ? button(text.editor.buttons.next, idFor("suspect")) : undo, ...typing, back];
  }
  if (problem) return [...waysOut(problem, idFor, text), undo, ...typing, schemeButton(entry, idFor, text)];
  if (isComplete(entry)) return [undo, ...typing, button(words.solve, idFor("solve"), { primary: true })];
  if (isBetweenFaces(draft)) return undo ? typing : [...typing, schemeButton(entry, idFor, text), photos];
  return [undo, ...typing, photos, schemeButton(entry, idFor, text), lastLayerButton(draft, text)];
}

/** They open the form on the cursor's face or, between two faces, on the next and on the latest. */
function faceButtons(entry: Entry, checksum: number, text: CubeText): Button[] {
  const current = cursorFace(entry);
  if (current) return [button(text.editor.buttons.typeFace, faceForm.idFor({ face: current, checksum }))];
  const next = nextFace(entry);
  return [...new Set([next, latestFace(entry)])].map(
    (face) =>
      face &&
      button(text.typing.button(face, isBegun(entry, face)), faceForm.idFor({ face, checksum }), {
        primary: face === next,
      }),
  );
}

/** An even cube has no fixed centres, so its scheme shows in its stickers alone. */
function schemeButton(entry: Entry, idFor: IdFor, { buttons }: CubeText): Button {
  const hasCentres = FACE_SEQUENCE.every((face) => centreOf(entry, face) !== BLANK);
  return hasCentres ? button(isJapanese(entry) ? buttons.standard : buttons.japanese, idFor("scheme")) : undefined;
}

function waysOut(problem: ImpossibleCube, idFor: IdFor, text: CubeText): Button[] {
  const mend = mendButton(problem, idFor, text);
  const check = button(text.editor.buttons.checkSuspects, idFor("suspect"), { primary: !mend });
  return [mend, problem.diagnosis.suspects.length > 0 ? check : undefined];
}

/** Offered only before the first tap. */
function lastLayerButton({ entry, task: { options, drawOnly } }: Draft, text: CubeText): Button {
  const cube = cubeIn(entry);
  const { size } = cube;
  const isUnbegun = !FACE_SEQUENCE.some((face) => isBegun(entry, face));
  if (!isUnbegun || !hasSlots(size) || drawOnly || options.goal !== "solved") return undefined;
  const scheme = size === 2 ? schemeFor(options.palette) : schemeOf(cube);
  const id = scheme && lastLayerEditor.idFor({ action: "open", layer: unheld(solvedCube(size, scheme)), options });
  return id ? button(text.lastLayer.button(size), id, { primary: true }) : undefined;
}

/** Where the faces would make a real cube if they had been entered another way. */
export function mendButton({ rearranged = [] }: ImpossibleCube, idFor: IdFor, { buttons }: CubeText): Button {
  if (rearranged.length === 0) return undefined;
  return button(rearranged.length === 1 ? buttons.mend : buttons.findOut, idFor("mend"), { primary: true });
}
