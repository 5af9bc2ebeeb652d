/** What the controls of the last layer's editor do. */

import { isSolved } from "../../../src/cube/model/cube.js";
import { hasSlots, solvablePieces } from "../../../src/cube/model/pieces.js";
import { COLOURS } from "../../../src/cube/model/terms.js";
import { type Answer, reply } from "../../../src/discord/answer.js";
import type { ControlUse } from "../../../src/discord/interaction.js";
import { cubeText } from "../../../src/locales/index.js";
import { unknownControl } from "../../shared/controls/packing.js";
import { onControl } from "../../shared/define.js";
import { type LastLayer, lastLayerEditor, type SolveOptions } from "../ids/editor.js";
import { plainDraft } from "./draft.js";
import { editorMessage } from "./editor-message.js";
import { finishedReply } from "./finish.js";
import {
  heldOn,
  standingOf,
  stickersOfLastLayer,
  wholeEntryOf,
  withOtherScheme,
  withoutLatestTap,
  withTap,
} from "./last-layer-entry.js";
import { lastLayerMessage, settledLastLayerMessage } from "./last-layer-message.js";

export const lastLayerHandler = onControl(lastLayerEditor, ({ action, layer, options }, use) => {
  assertPossible(layer);
  switch (action) {
    case "open":
      return answerFor(layer, options, use);
    case "wholeCube":
      return reply("update", editorMessage(plainDraft(wholeEntryOf(layer), options), cubeText(use.language)));
    case "undo":
      return answerFor(withoutLatestTap(layer), options, use);
    case "scheme":
      return answerFor(withOtherScheme(layer), options, use);
    case "sticker": {
      const picked = stickersOfLastLayer(layer.solved.size).all.find((facelet) => String(facelet) === use.values[0]);
      return answerFor({ ...layer, picked: picked ?? unknownControl() }, options, use);
    }
    default: {
      if (!layer.isHeld) return answerFor(heldOn(layer.solved, action), options, use);
      const cursor = standingOf(layer).cursor ?? unknownControl();
      return answerFor(withTap(layer, cursor, COLOURS.indexOf(action)), options, use);
    }
  }
});

function assertPossible({ solved, taps, picked }: LastLayer): void {
  if (!hasSlots(solved.size) || !isSolved(solved) || !solvablePieces(solved)) unknownControl();
  const { all } = stickersOfLastLayer(solved.size);
  if (![picked ?? all[0], ...taps.map(({ facelet }) => facelet)].every((at) => all.includes(at))) unknownControl();
}

/** The next question or, with none left, a lesson: who has come this far by hand is a learner, unless they said otherwise. */
function answerFor(layer: LastLayer, options: SolveOptions, use: ControlUse): Answer {
  const text = cubeText(use.language);
  const standing = standingOf(layer);
  const { cube, cursor, diagnosis } = standing;
  if (cursor !== undefined || diagnosis) return reply("update", lastLayerMessage(layer, standing, options, text));
  const task = { options: { ...options, method: options.method ?? "beginner" }, drawOnly: false };
  const leaves = settledLastLayerMessage(layer, options, text);
  return {
    kind: "slow",
    placement: "update",
    work: async (services) => ({ ...(await finishedReply(cube, task, [], use, services)), leaves }),
  };
}
