/** The form that takes one face of a big cube. */

import { range } from "../../../src/core/collections.js";
import { ifReadable } from "../../../src/core/problem.js";
import { noteLines } from "../../../src/core/report.js";
import { say } from "../../../src/core/sentences.js";
import { BLANK } from "../../../src/cube/model/cube.js";
import { COLOURS, type Face } from "../../../src/cube/model/terms.js";
import { type FaceSlip, formatFace, readFace } from "../../../src/cube/stickers/face.js";
import { type FormResponse, type Reply, reply } from "../../../src/discord/answer.js";
import type { ControlUse } from "../../../src/discord/interaction.js";
import { type CubeText, cubeText } from "../../../src/locales/index.js";
import { buttonRows, field, formText } from "../../shared/controls/components.js";
import { unknownControl } from "../../shared/controls/packing.js";
import { gatherFrom } from "../../shared/controls/payload.js";
import { onControl } from "../../shared/define.js";
import { form, isSubmitted, reopen, reopenButton, typedLines } from "../../shared/form.js";
import { messageOf } from "../../shared/message.js";
import { type Draft, draft as draftCodec, type Entry, faceForm } from "../ids/editor.js";
import { editControls } from "./draft.js";
import { faceHeading, holdingFor } from "./editor-lines.js";
import { editorMessage } from "./editor-message.js";
import { cubeIn, isComplete, namesItsFaces, suspectsIn, typeFaces } from "./entry.js";
import { centreOf, clashingFaces, goesByFace, isBegun, stickersOn, withFace } from "./face-entry.js";

export const faceFormHandler = onControl(faceForm, ({ face, checksum }, use) => {
  const draft = gatherFrom(draftCodec, checksum, use.message);
  if (!goesByFace(draft)) return unknownControl();
  if (isSubmitted(use)) return withTypedFace(draft, face, use);
  const id = faceForm.idFor({ face, checksum }) as string;
  return reopen(use, ([refused]) => formFor(id, draft.entry, face, refused, cubeText(use.language)));
});

function formFor(id: string, entry: Entry, face: Face, refused: string | undefined, text: CubeText): FormResponse {
  const cube = cubeIn(entry);
  const { letters, label, help, prompt } = text.typing;
  const value = refused ?? (isBegun(entry, face) ? formatFace(stickersOn(entry, face), letters) : undefined);
  return form(id, faceHeading(face, text), [
    formText(`${holdingFor(entry, face, suspectsIn(entry), text)}\n${prompt(cube.size)}`),
    field("face", label(cube.size), { value, description: help, placeholder: `${exampleRows(cube.size, 2, text)} …` }),
  ]);
}

/** Rows of a face, in the letters that the reader would type. */
export function exampleRows(size: number, rows: number, { typing: { letters } }: CubeText): string {
  const letterAt = (row: number, column: number): string => letters[(2 + 3 * row + column ** 2) % letters.length];
  return range(rows)
    .map((row) =>
      range(size)
        .map((column) => letterAt(row, column))
        .join(""),
    )
    .join(" ");
}

function withTypedFace(draft: Draft, face: Face, use: ControlUse): Reply {
  const { entry } = draft;
  const text = cubeText(use.language);
  const typed = use.fields.face ?? "";
  const read = readFace(typed, cubeIn(entry).size);
  if (Array.isArray(read)) {
    const next = withFace(entry, face, read);
    const lead = noteLines(notesOn(face, entry, next, text));
    return reply("update", editorMessage({ ...draft, entry: next }, text, { lead }));
  }
  const several = severalFaces(entry, typed, face);
  return several ? reply("update", editorMessage({ ...draft, entry: several }, text)) : refusal(read, draft, face, use);
}

/** A pasted cube, or labelled faces. Twice a face's letters may be one face typed twice, so those are not taken. */
function severalFaces(entry: Entry, typed: string, from: Face): Entry | undefined {
  return ifReadable(() =>
    namesItsFaces(entry, typed) ? { ...typeFaces(entry, typed, from), cursor: undefined } : undefined,
  );
}

function notesOn(face: Face, before: Entry, after: Entry, { typing: words }: CubeText): string[] {
  const [expected, typed] = [centreOf(before, face), centreOf(after, face)];
  const isOtherCentre = !isBegun(before, face) && typed !== expected && ![typed, expected].includes(BLANK);
  if (isOtherCentre) return [words.otherCentre(COLOURS[typed], COLOURS[expected])];
  const isDiagnosed = after.checked && isComplete(after);
  const suspects = isDiagnosed ? [] : clashingFaces(after, face);
  if (suspects.length === 0) return [];
  return [suspects.length === 1 ? words.amiss(face) : words.clash(suspects)];
}

/** It takes the editor's place, so it carries the draft on in its menu. */
function refusal(slip: FaceSlip, draft: Draft, face: Face, use: ControlUse): Reply {
  const text = cubeText(use.language);
  const lines = [
    { text: say(text.typing.slips(face, cubeIn(draft.entry).size), slip.kind, slip) },
    { text: text.typing.kept, style: "small" } as const,
    ...typedLines(use.fields, use.language),
  ];
  const controls = [...buttonRows(reopenButton(use)), ...editControls(draft, text).menu];
  return reply("update", messageOf({ lines }, text, controls));
}
