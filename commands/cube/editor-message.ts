import type { APISelectMenuOption } from "discord-api-types/v10";
import type { Line, Picture } from "../../src/core/report.js";
import { BLANK, isFixedCentre, schemeFor, solvedCube } from "../../src/cube/model/cube.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { hasSlots, schemeOf } from "../../src/cube/model/pieces.js";
import { COLOURS, type Colour, type Palette } from "../../src/cube/model/terms.js";
import { impossibilityOf } from "../../src/cube/operations/impossible.js";
import { pictureOfNet } from "../../src/cube/operations/report-parts.js";
import type { View } from "../../src/cube/photo/view.js";
import type { Net } from "../../src/cube/pictures/net.js";
import { closeUpPicture } from "../../src/cube/pictures/pictures.js";
import type { ImpossibleCube } from "../../src/cube/problems.js";
import type { CubeText } from "../../src/cube/text/index.js";
import type { Message } from "../../src/discord/answer.js";
import { MOST_OPTIONS, stow } from "../controls/cargo.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../controls/components.js";
import { messageOf } from "../message.js";
import { views } from "./codecs.js";
import { type Draft, lastLayerEditor, photoForm } from "./controls.js";
import { carry, editControls, type IdFor } from "./draft.js";
import { entryLines, questionLines, SQUARES } from "./editor-lines.js";
import { cubeIn, faceletsOn, isComplete, isJapanese } from "./entry.js";
import { unheld } from "./last-layer-entry.js";
import { type Outlook, outlookOf } from "./questions.js";

/** On a phone, the stickers of a larger cube's net are too small to count. */
const LARGEST_ON_A_NET = 3;

export interface Extras {
  /** Lines to go first. */
  readonly lead?: readonly Line[];
  /** What the photos showed, for more to be added to. */
  readonly seen?: readonly View[];
  /** That of the draft's doubts, where it has been worked out already. */
  readonly outlook?: Outlook;
}

export function editorMessage(draft: Draft, text: CubeText, extras: Extras = {}): Message {
  const { entry, task, doubts } = draft;
  const { lead = [], seen = [], outlook = doubts && outlookOf(entry, doubts) } = extras;
  const { cursor } = entry;
  const cube = cubeIn(entry);
  const problem = entry.checked && isComplete(entry) ? impossibilityOf(cube) : undefined;
  const lines =
    outlook && cursor !== undefined ? questionLines(entry, cursor, outlook, text) : entryLines(entry, problem, text);
  const net = outlook
    ? { cube: outlook.cube, cursor, doubts: outlook.open.filter((at) => outlook.cube.stickers[at] !== BLANK) }
    : { cube, cursor, suspects: problem?.diagnosis.suspects };

  const { idFor, faces } = carry(draft, text, cursor === undefined ? undefined : faceletsOf(cube.size)[cursor].face);
  const stickers = cursor === undefined ? [] : stickerOptions(cube.size, cursor, text);
  const stowed = seen.length > 0 && stickers.length > 0 ? stow(views, seen, stickers) : undefined;
  const photos = button(
    stowed ? text.buttons.addPhotos : text.buttons.scan,
    photoForm.idFor({ size: undefined, task, earlier: stowed?.seal }),
    { primary: Boolean(stowed) && net.cube.stickers.includes(BLANK) },
  );
  const stickerMenu = text.editor.stickerMenu(cube.size % 2 === 1);
  return messageOf({ lines: [...lead, ...lines], picture: pictureOf(net, task.wishes.palette, text) }, text, [
    ...colourRows(idFor, cursor === undefined, text),
    ...buttonRows(
      button(text.buttons.undo, idFor("undo"), { disabled: entry.history.length === 0 }),
      button(text.buttons.typeFaces, idFor("type")),
      isComplete(entry) ? undefined : photos,
      ...(outlook ? [acceptButton(outlook, idFor, text)] : entryButtons(draft, problem, idFor, text)),
    ),
    ...menuRows(idFor("face"), text.editor.faceMenu, faces),
    ...(stickers.length > 0 ? menuRows(idFor("sticker"), stickerMenu, stowed?.options ?? stickers) : []),
  ]);
}

export function colourRows(idFor: (colour: Colour) => string | undefined, disabled: boolean, text: CubeText): Part[] {
  const colours = COLOURS.map((colour) =>
    button(text.colours[colour], idFor(colour), { emoji: SQUARES[colour], disabled }),
  );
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

function pictureOf(net: Net, palette: Palette, text: CubeText): Picture {
  const { cursor } = net;
  const whole = pictureOfNet(net, palette, text);
  if (cursor === undefined || net.cube.size <= LARGEST_ON_A_NET) return whole;
  return { ...whole, draw: () => closeUpPicture({ ...net, cursor }, palette) };
}

function entryButtons(draft: Draft, problem: ImpossibleCube | undefined, idFor: IdFor, text: CubeText): Button[] {
  const { entry } = draft;
  const words = text.buttons;
  const hasOtherSuspect = problem?.diagnosis.suspects.some((suspect) => suspect !== entry.cursor);
  // An even cube has no fixed centres, so its scheme shows in its stickers alone.
  const offersScheme = cubeIn(entry).size % 2 === 1 && (problem || !isComplete(entry));
  return [
    offersScheme ? button(isJapanese(entry) ? words.standard : words.japanese, idFor("scheme")) : undefined,
    hasOtherSuspect ? button(words.nextSuspect, idFor("suspect")) : undefined,
    (problem && mendButton(problem, idFor, text)) ??
      lastLayerButton(draft, text) ??
      button(words.solve, idFor("solve"), { primary: true, disabled: !isComplete(entry) }),
  ];
}

/** Before the first tap, Solve has nothing to do, and leaves its place in the full row to this. */
function lastLayerButton({ entry, task: { wishes, drawOnly } }: Draft, text: CubeText): Button {
  const cube = cubeIn(entry);
  const { size } = cube;
  const isUnbegun = entry.stickers.every((colour, at) => colour === BLANK || isFixedCentre(at, size));
  if (!isUnbegun || !hasSlots(size) || drawOnly || wishes.goal !== "solved") return undefined;
  const scheme = size === 2 ? schemeFor(wishes.palette) : schemeOf(cube);
  const id = scheme && lastLayerEditor.idFor({ action: "open", layer: unheld(solvedCube(size, scheme)), wishes });
  return id ? button(text.lastLayer.button(size), id, { primary: true }) : undefined;
}

/** Where the faces would make a real cube if they had been entered another way. */
export function mendButton({ rearranged = [] }: ImpossibleCube, idFor: IdFor, { buttons }: CubeText): Button {
  if (rearranged.length === 0) return undefined;
  return button(rearranged.length === 1 ? buttons.mend : buttons.findOut, idFor("mend"), { primary: true });
}

/** Many guesses are quicker to compare than to tap. */
function acceptButton({ cube, open, fitting }: Outlook, idFor: IdFor, text: CubeText): Button {
  const isOffered = open.length > 1 && fitting.length === 0 && !cube.stickers.includes(BLANK);
  return isOffered ? button(text.buttons.accept, idFor("solve")) : undefined;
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
