/** Where an editor's controls carry their draft: in their ids where it fits, and else in the menu of faces. */

import type { APISelectMenuOption } from "discord-api-types/v10";
import { BLANK, isFixedCentre } from "../../../src/cube/model/cube.js";
import type { Face } from "../../../src/cube/model/terms.js";
import { FACES } from "../../../src/cube/model/terms.js";
import { diagnose } from "../../../src/cube/stickers/diagnose.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import type { CubeText } from "../../../src/locales/index.js";
import { menuRows, type Part } from "../../shared/controls/components.js";
import { unknownControl } from "../../shared/controls/packing.js";
import { gatherFrom, type MenuPayload, spreadOver } from "../../shared/controls/payload.js";
import {
  type Draft,
  draft,
  type EditorAction,
  type Entry,
  editor,
  longEditor,
  MOST_STICKERS,
  type SolveOptions,
} from "../ids/editor.js";
import { cubeIn, FACE_SEQUENCE } from "./entry.js";

export type IdFor = (action: EditorAction) => string;

export function plainDraft(entry: Entry, options: SolveOptions): Draft {
  return { entry, task: { options, drawOnly: false }, doubts: undefined };
}

export function fitsInIds({ entry, task, doubts }: Draft): boolean {
  return entry.stickers.length <= MOST_STICKERS && !doubts && !task.drawOnly;
}

export interface Carried {
  readonly idFor: IdFor;
  /** The options of the menu of faces that has to go with the ids. */
  readonly faces: APISelectMenuOption[];
  /** Absent where the ids hold the draft themselves. */
  readonly checksum?: number;
}

export function carry(carried: Draft, text: CubeText, current?: Face): Carried {
  const { entry, task, doubts } = carried;
  const faces = FACE_SEQUENCE.map((face) => ({
    label: text.editor.faceChoice(face),
    value: face,
    default: face === current,
  }));
  if (fitsInIds(carried)) {
    return { idFor: (action) => editor.idFor({ action, entry, options: task.options }) as string, faces };
  }
  // All but the candidates always fits. Without those, it only takes more questions.
  const { checksum, options } = (spreadWithCandidates(carried, faces) ??
    spreadOver(draft, { ...carried, doubts: doubts && { ...doubts, candidates: [] } }, faces)) as MenuPayload;
  return { idFor: (action) => longEditor.idFor({ action, checksum }) as string, faces: options, checksum };
}

/** The guesses give way first, since a few candidates say more. */
function spreadWithCandidates(carried: Draft, faces: readonly APISelectMenuOption[]): MenuPayload | undefined {
  const { doubts } = carried;
  return (
    spreadOver(draft, carried, faces) ??
    (doubts && spreadOver(draft, { ...carried, doubts: { ...doubts, guesses: [] } }, faces))
  );
}

export function hasRoomForCandidates(carried: Draft): boolean {
  const faces = FACE_SEQUENCE.map((face) => ({ label: face, value: face }));
  return spreadWithCandidates(carried, faces) !== undefined;
}

/** For a message that is no editor: the ids that lead to one, and any menu that has to go with them. */
export function editControls(carried: Draft, text: CubeText): { idFor: IdFor; menu: Part[] } {
  const { idFor, faces } = carry(carried, text);
  return { idFor, menu: fitsInIds(carried) ? [] : menuRows(idFor("face"), text.editor.editFace, faces) };
}

/** Whether a message offers to open the editor on a real cube, as a result does and a refusal doesn't. */
export function isResult(message: PostedMessage): boolean {
  const actions = [...editor.statesOn(message), ...longEditor.statesOn(message)].map(({ action }) => action);
  const offered = actions.includes("open") ? draftOn(message) : undefined;
  return offered !== undefined && !diagnose({ cube: cubeIn(offered.entry) });
}

export function draftOn(message: PostedMessage): Draft | undefined {
  const [short] = editor.statesOn(message);
  if (short) return plainDraft(checkedEntry(short.entry), short.options);
  const [long] = longEditor.statesOn(message);
  return long && gatherFrom(draft, long.checksum, message);
}

/** An id can be well formed and still hold what no editor ever did. */
export function checkedEntry(entry: Entry): Entry {
  const { stickers, cursor = 0, history } = entry;
  const isCube = [2, 3].some((size) => stickers.length === FACES.length * size ** 2);
  const facelets = [cursor, ...history.map(({ facelet }) => facelet)];
  if (!isCube || facelets.some((facelet) => facelet >= stickers.length)) return unknownControl();
  // A 3x3x3 starts with its centres.
  const isCentreOf3 = (facelet: number): boolean => isFixedCentre(facelet, cubeIn(entry).size);
  const blanks = [...stickers.map((was, facelet) => ({ facelet, was })), ...history].filter(({ was }) => was === BLANK);
  return blanks.some(({ facelet }) => isCentreOf3(facelet)) ? unknownControl() : entry;
}
