/** "I'm lost": the last checkpoint of a lesson to compare with, and the ways to a new lesson from the cube in hand. */

import type { Line } from "../../src/core/report.js";
import { colourOf } from "../../src/cube/cases/layers.js";
import { hasReached, progressAsHeld } from "../../src/cube/cases/progress.js";
import { type Cube, gripOf, type Scheme, solvedCube } from "../../src/cube/model/cube.js";
import { hasSlots, schemeOf, solvablePieces } from "../../src/cube/model/pieces.js";
import type { Colour, Method, Palette } from "../../src/cube/model/terms.js";
import { pictureOfNet } from "../../src/cube/operations/report-parts.js";
import { type Message, reply } from "../../src/discord/answer.js";
import { inSequence } from "../../src/locales/explain.js";
import { type CubeText, cubeText } from "../../src/locales/index.js";
import { type Button, button, buttonRows } from "../shared/controls/components.js";
import { unknownControl } from "../shared/controls/packing.js";
import { onControl } from "../shared/define.js";
import { messageOf } from "../shared/message.js";
import { plainDraft } from "./editor/draft.js";
import { editorMessage } from "./editor/editor-message.js";
import { blankEntry } from "./editor/entry.js";
import { heldAs, standingOf } from "./editor/last-layer-entry.js";
import { lastLayerMessage } from "./editor/last-layer-message.js";
import { type Checkpoint, lost, photoForm } from "./ids/editor.js";

interface Lesson {
  /** The 2x2x2 or 3x3x3, as it is held before the current stage's first move. */
  readonly checkpoint: Cube;
  readonly method: Method;
  readonly colour: Colour | undefined;
  readonly palette: Palette;
}

export function lostButton({ checkpoint: cube, method, colour, palette }: Lesson, text: CubeText): Button {
  const options = { goal: "solved", method, colour, metric: "htm", palette, private: true, spoiler: false } as const;
  return button(text.lost.button, lost.idFor({ action: "open", checkpoint: { cube, options } }));
}

export const lostHandler = onControl(lost, ({ action, checkpoint }, { language }) => {
  const { cube, options } = checkpoint;
  if (!hasSlots(cube.size) || !solvablePieces(cube)) return unknownControl();
  const text = cubeText(language);
  if (action === "open") return reply("private", checkpointMessage(checkpoint, text));
  // No turn changes the colour scheme, so that is all that is taken from the checkpoint unasked.
  const scheme = schemeOf(cube) as Scheme;
  if (action === "wholeCube") {
    return reply("update", editorMessage(plainDraft(blankEntry(cube.size, scheme), options), text));
  }
  const layer = heldAs(solvedCube(cube.size, scheme));
  return reply("update", lastLayerMessage(layer, standingOf(layer), options, text));
});

function checkpointMessage(checkpoint: Checkpoint, text: CubeText): Message {
  const { cube, options } = checkpoint;
  const words = text.lost;
  const { reached, pairs } = progressAsHeld(cube);
  const finished = [
    words.finished[reached](colourOf("D", cube)),
    ...((reached === "cross" || reached === "layer") && pairs > 0 ? [words.pairs(pairs)] : []),
  ];
  const lines: Line[] = [
    { text: words.heading, style: "heading" },
    { text: inSequence(finished, text.language) },
    { text: inSequence([text.report.hold(gripOf(cube)), words.compare], text.language) },
    { text: words.same },
    { text: words.different },
    { text: words.legend, style: "small" },
  ];
  const isAtLastLayer = hasReached({ reached }, cube.size === 2 ? "layer" : "f2l");
  const photos = photoForm.idFor({ size: cube.size, task: { options, drawOnly: false }, earlier: undefined });
  return messageOf(
    { lines, picture: pictureOfNet({ cube }, options.palette, text) },
    text,
    buttonRows(
      button(text.buttons.scan, photos),
      button(words.wholeCube, lost.idFor({ action: "wholeCube", checkpoint })),
      isAtLastLayer ? button(words.lastLayer(cube.size), lost.idFor({ action: "lastLayer", checkpoint })) : undefined,
    ),
  );
}
