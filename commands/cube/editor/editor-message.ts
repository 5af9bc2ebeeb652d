import type { APISelectMenuOption } from "discord-api-types/v10";
import type { Line, Picture } from "../../../src/core/report.js";
import { BLANK, isFixedCentre, withBlanks } from "../../../src/cube/model/cube.js";
import { faceletsOf } from "../../../src/cube/model/geometry.js";
import { COLOURS, type Colour, type Face, type Palette } from "../../../src/cube/model/terms.js";
import { impossibilityOf } from "../../../src/cube/operations/impossible.js";
import { pictureOfNet } from "../../../src/cube/operations/report-parts.js";
import type { View } from "../../../src/cube/photo/view.js";
import { facePicture, facesPicture } from "../../../src/cube/pictures/editor.js";
import type { Net } from "../../../src/cube/pictures/net.js";
import type { Message } from "../../../src/discord/answer.js";
import type { CubeText } from "../../../src/locales/index.js";
import { button, buttonRows, menuRows, type Part } from "../../shared/controls/components.js";
import { MOST_OPTIONS, spreadOver } from "../../shared/controls/payload.js";
import { messageOf } from "../../shared/message.js";
import { views } from "../ids/codecs.js";
import type { Draft } from "../ids/editor.js";
import { acceptable, isChallenged } from "./answers.js";
import { carry, editControls } from "./draft.js";
import { editorButtons } from "./editor-buttons.js";
import { entryLines, questionLines, SQUARES } from "./editor-lines.js";
import { cubeIn, cursorFace, faceletsOn, isComplete, openDoubts, undo } from "./entry.js";
import { isBetweenFaces, latestFace, nextFace } from "./face-entry.js";
import { photoFormId } from "./photo-form.js";
import { type Outlook, outlookOf } from "./questions.js";

/** On a phone, the stickers of a larger cube's net are too small to count. */
const LARGEST_ON_A_NET = 3;

export interface Extras {
  /** Lines to go first. */
  readonly lead?: readonly Line[];
  /** What the photos showed, for more to be added to. */
  readonly seen?: readonly View[];
  /** Whether the user said that their camera mirrors, for those too. */
  readonly mirrored?: boolean;
  /** That of the draft's doubts, where it has been worked out already. */
  readonly outlook?: Outlook;
}

export function editorMessage(draft: Draft, text: CubeText, extras: Extras = {}): Message {
  const { entry, task } = draft;
  const doubts = openDoubts(draft);
  // The question is put as before, so that a wrong answer changes neither the grip nor the picture.
  const challenged = doubts !== undefined && isChallenged(entry, doubts);
  const { lead = [], seen = [], mirrored } = extras;
  const outlook = doubts && (extras.outlook ?? outlookOf(challenged ? undo(entry) : entry, doubts));
  const { cursor } = entry;
  const cube = cubeIn(entry);
  const problem = entry.checked && isComplete(entry) ? impossibilityOf(cube) : undefined;
  const lines =
    outlook && cursor !== undefined
      ? questionLines(entry, cursor, outlook, challenged, text)
      : entryLines(entry, problem, text);
  const net = outlook ? questionNet(outlook, cursor) : { cube, cursor, suspects: problem?.diagnosis.suspects };
  const isAcceptable = outlook !== undefined && !challenged && acceptable(entry, outlook).length > 0;

  const { size } = cube;
  const face = cursorFace(entry);
  const inMenu = isBetweenFaces(draft) ? (latestFace(entry) ?? nextFace(entry)) : face;
  const closeUp = isComplete(entry) ? face : inMenu;

  const carried = carry(draft, text, face);
  const { idFor, faces } = carried;
  const stickers = inMenu ? stickerOptions(size, cursor ?? faceletsOn(size, inMenu)[0], text) : [];
  const payload = seen.length > 0 && stickers.length > 0 ? spreadOver(views, seen, stickers) : undefined;
  const photos = button(
    payload ? text.buttons.addPhotos : text.buttons.scan,
    photoFormId({ size: undefined, task, earlier: payload?.checksum, mirrored }),
    { primary: Boolean(payload) && Boolean(outlook?.cube.stickers.includes(BLANK)) },
  );
  const stickerMenu = text.editor.stickerMenu(size % 2 === 1);
  return messageOf({ lines: [...lead, ...lines], picture: pictureOf(net, closeUp, task.options.palette, text) }, text, [
    ...(cursor === undefined ? [] : colourRows(idFor, text)),
    ...buttonRows(...editorButtons(draft, carried, { problem, isAcceptable, photos }, text)),
    ...menuRows(idFor("face"), text.editor.faceMenu, faces),
    ...(stickers.length > 0 ? menuRows(idFor("sticker"), stickerMenu, payload?.options ?? stickers) : []),
  ]);
}

/** Only the large face shows guesses, since those on the small ones could not be checked. */
function questionNet({ cube, open }: Outlook, cursor: number | undefined): Net {
  const faceAt = (facelet = 0): Face => faceletsOf(cube.size)[facelet].face;
  const shown = withBlanks(
    cube,
    open.filter((at) => faceAt(at) !== faceAt(cursor)),
  );
  return { cube: shown, cursor, doubts: open.filter((at) => shown.stickers[at] !== BLANK) };
}

export function colourRows(idFor: (colour: Colour) => string | undefined, text: CubeText): Part[] {
  const colours = COLOURS.map((colour) => button(text.colours[colour], idFor(colour), { emoji: SQUARES[colour] }));
  return [...buttonRows(...colours.slice(0, 3)), ...buttonRows(...colours.slice(3))];
}

/** What is left of an editor whose questions are over. A slip of the thumb in its last answers can still be undone. */
export function settledMessage(text: CubeText, draft?: Draft): Message {
  if (!draft?.entry.history.length) return messageOf({ lines: [{ text: text.editor.settled }] }, text);
  const { idFor, menu } = editControls(draft, text);
  return undoableMessage(idFor("undo"), text, menu);
}

export function undoableMessage(undoId: string | undefined, text: CubeText, menu: readonly Part[] = []): Message {
  const { settled, mayUndo } = text.editor;
  const undo = buttonRows(button(text.buttons.undo, undoId));
  return messageOf({ lines: [{ text: settled }, { text: mayUndo, style: "small" }] }, text, [...undo, ...menu]);
}

function pictureOf(net: Net, closeUp: Face | undefined, palette: Palette, text: CubeText): Picture {
  if (closeUp)
    return { name: "cube", alt: text.editor.faceAlt(closeUp), draw: () => facePicture(net, closeUp, palette) };
  if (net.cube.size <= LARGEST_ON_A_NET) return pictureOfNet(net, palette, text);
  return { name: "cube", alt: text.editor.facesAlt, draw: () => facesPicture(net, palette) };
}

/** The stickers of the cursor's face or, where a menu can't hold them, those of its row and then the other rows. */
function stickerOptions(size: number, cursor: number, { editor: words }: CubeText): APISelectMenuOption[] {
  const at = faceletsOf(size)[cursor];
  const all = faceletsOn(size, at.face).map((facelet) => ({ facelet, ...faceletsOf(size)[facelet] }));
  const isWhole = all.length <= MOST_OPTIONS;
  return [
    ...all
      .filter(({ row }) => isWhole || row === at.row)
      .map(({ facelet, row, column }) => ({
        label: words.stickerChoice(row + 1, column + 1, isFixedCentre(facelet, size)),
        value: String(facelet),
      })),
    ...all
      .filter(({ row, column }) => !isWhole && row !== at.row && column === at.column)
      .map(({ facelet, row }) => ({ label: words.rowChoice(row + 1), value: String(facelet) })),
  ];
}
