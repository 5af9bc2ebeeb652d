import { type Line, when } from "../../src/core/report.js";
import { inSequence } from "../../src/core/text.js";
import { BLANK, type Cube, centreIndex } from "../../src/cube/model/cube.js";
import type { Diagnosis } from "../../src/cube/model/diagnosis.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { COLOURS, type Colour, type Face } from "../../src/cube/model/terms.js";
import { pictureOfNet } from "../../src/cube/operations/report-parts.js";
import { diagnose } from "../../src/cube/stickers/diagnose.js";
import { explainImpossible } from "../../src/cube/text/explain.js";
import type { CubeText } from "../../src/cube/text/index.js";
import type { Message } from "../../src/discord/answer.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../controls/components.js";
import { messageOf } from "../message.js";
import { type EditorAction, type Entry, editor, type Wishes } from "./controls.js";
import { cubeIn, FACE_SEQUENCE, faceletsOn, isCentre, isComplete, isJapanese } from "./entry.js";

const SQUARES: Record<Colour, string> = { white: "⬜", red: "🟥", green: "🟩", yellow: "🟨", orange: "🟧", blue: "🟦" };
/** The face that is on top while each face is held towards the user. */
const ABOVE: Record<Face, Face> = { F: "U", R: "U", B: "U", L: "U", U: "B", D: "F" };

const TAPS_SHOWN = 4;

export function editorMessage(entry: Entry, wishes: Wishes, text: CubeText): Message {
  const cube = cubeIn(entry);
  const { cursor } = entry;
  const diagnosis = entry.checked && isComplete(entry) ? diagnose({ cube }) : undefined;
  const lines = [
    ...(diagnosis ? faultLines(cube, diagnosis, text) : []),
    ...(cursor === undefined ? [] : cursorLines(entry, cursor, text)),
    ...when(isComplete(entry) && !diagnosis, { text: text.editor.complete, style: "heading" }),
    ...footLines(entry, text),
  ];
  const picture = pictureOfNet({ cube, cursor, suspects: diagnosis?.suspects }, wishes.palette, text);
  const idFor = (action: EditorAction): string | undefined => editor.idFor({ action, entry, wishes });
  const rows = [...buttonsFor(entry, diagnosis, idFor, text), ...menusFor(cube.size, cursor, idFor, text)];
  return messageOf({ lines, picture }, text, rows);
}

function faultLines({ size, stickers }: Cube, diagnosis: Diagnosis, text: CubeText): Line[] {
  return [
    { text: explainImpossible({ code: "impossible-cube", size, stickers: [...stickers], diagnosis }, text) },
    { text: diagnosis.suspects.length > 0 ? text.advice.marked : text.editor.pickToCorrect },
  ];
}

/** The user may have come from any face, so each grip is told from the front, and by any centres. */
function cursorLines(entry: Entry, cursor: number, text: CubeText): Line[] {
  const { size, stickers } = cubeIn(entry);
  const { face, row, column } = faceletsOf(size)[cursor];
  const words = text.editor;
  const centreOf = (which: Face): Colour => COLOURS[stickers[centreIndex(3, which)]];
  const isUnbegun = stickers.every((colour) => colour === BLANK);
  const holding = [
    ...(size === 3 && face === "F" ? [] : [isUnbegun && face === "F" ? words.chooseFront : words.reach[face]]),
    ...(size === 3 ? [words.centres(centreOf(face), centreOf(ABOVE[face]))] : []),
  ];
  return [
    { text: words.heading(face, FACE_SEQUENCE.indexOf(face) + 1), style: "heading" },
    { text: inSequence(holding, text.language) },
    { text: words.tap(row + 1, column + 1) },
  ];
}

/** The latest taps show at once that one was lost. Before the first, there is room to ask about the scheme. */
function footLines(entry: Entry, { editor: words }: CubeText): Line[] {
  const { stickers, history } = entry;
  const latest = history.slice(-TAPS_SHOWN).map(({ facelet }) => SQUARES[COLOURS[stickers[facelet]]]);
  if (latest.length > 0) return [{ text: words.latest(latest.join("")), style: "small" }];
  return when(cubeIn(entry).size === 3 && !isComplete(entry) && !isJapanese(entry), {
    text: words.askScheme,
    style: "small",
  });
}

type IdFor = (action: EditorAction) => string | undefined;

function buttonsFor(entry: Entry, diagnosis: Diagnosis | undefined, idFor: IdFor, text: CubeText): Part[] {
  const colours = COLOURS.map(
    (colour): Button =>
      button(text.colours[colour], idFor(colour), { emoji: SQUARES[colour], disabled: entry.cursor === undefined }),
  );
  const words = text.buttons;
  const hasOtherSuspect = diagnosis?.suspects.some((suspect) => suspect !== entry.cursor);
  // A 2x2x2 has no centres, so its scheme shows in its stickers alone.
  const offersScheme = cubeIn(entry).size === 3 && (diagnosis || !isComplete(entry));
  return [
    ...buttonRows(...colours.slice(0, 3)),
    ...buttonRows(...colours.slice(3)),
    ...buttonRows(
      button(words.undo, idFor("undo"), { disabled: entry.history.length === 0 }),
      button(words.typeFaces, idFor("type")),
      offersScheme ? button(isJapanese(entry) ? words.standard : words.japanese, idFor("scheme")) : undefined,
      hasOtherSuspect ? button(words.nextSuspect, idFor("suspect")) : undefined,
      button(words.solve, idFor("solve"), { primary: true, disabled: !isComplete(entry) }),
    ),
  ];
}

function menusFor(size: number, cursor: number | undefined, idFor: IdFor, text: CubeText): Part[] {
  const current = cursor === undefined ? undefined : faceletsOf(size)[cursor].face;
  const words = text.editor;
  const faces = FACE_SEQUENCE.map((face) => ({
    label: words.faceChoice(face),
    value: face,
    default: face === current,
  }));
  const faceMenu = menuRows(idFor("face"), words.faceMenu, faces);
  if (!current) return faceMenu;
  const stickers = faceletsOn(size, current).map((facelet) => {
    const { row, column } = faceletsOf(size)[facelet];
    return { label: words.stickerChoice(row + 1, column + 1, isCentre(size, facelet)), value: String(facelet) };
  });
  return [...faceMenu, ...menuRows(idFor("sticker"), words.stickerMenu(size === 3), stickers)];
}
