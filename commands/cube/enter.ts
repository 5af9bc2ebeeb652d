import { TurnwiseError } from "../../src/common/problems.js";
import { COLOURS, type Face } from "../../src/common/terms.js";
import { schemeFor } from "../../src/cube/cube.js";
import { faceletsOf } from "../../src/cube/geometry.js";
import { solvablePieces } from "../../src/cube/pieces.js";
import { GOAL_DEFINITIONS } from "../../src/cube/search/goals.js";
import { formatState } from "../../src/cube/stickers/state.js";
import { type Answer, type Form, type Reply, reply } from "../../src/discord/answer.js";
import type { Context, ControlUse } from "../../src/discord/interaction.js";
import { assertSolvableKind, checkSolveRequest } from "../../src/tasks/solve.js";
import type { Text } from "../../src/text/languages.js";
import { field } from "../controls/components.js";
import { displayFor, onControl, subcommand } from "../define.js";
import { type EditorAction, type Entry, editor, type Wishes } from "./controls.js";
import { editorMessage } from "./editor-message.js";
import {
  atFace,
  atNextSuspect,
  atSticker,
  blankEntry,
  cubeIn,
  FACE_SEQUENCE,
  isComplete,
  tap,
  typeFaces,
  undo,
} from "./entry.js";
import { solutionReply } from "./solution.js";

export const enterCommand = subcommand({
  name: "cube enter",
  options: ["size", "goal", "colour", "metric", "palette", "private", "spoiler"],
  example: { size: 3 },
  run: openEditor,
});

/** What is to be done with the cube once it has been entered. */
export function wishesFrom(options: Partial<Wishes>): Wishes {
  const { goal = "solved", colour, metric = "htm", palette = "standard", spoiler = false } = options;
  return { goal, colour, metric, palette, private: options.private ?? false, spoiler };
}

export function openEditor(options: Partial<Wishes> & { size?: number }, { text }: Context): Reply {
  const wishes = wishesFrom(options);
  const size = options.size ?? (wishes.goal === "solved" ? 3 : GOAL_DEFINITIONS[wishes.goal].size);
  assertSolvableKind(size, wishes.goal);
  return reply("private", editorMessage(blankEntry(size, schemeFor(wishes.palette)), wishes, text));
}

export const editorHandler = onControl(editor, ({ action, entry, wishes }, use): Answer => {
  if (action === "type") return { kind: "form", form: facesForm(entry, wishes, use.text) };
  if (action === "solve" && isComplete(entry) && solvablePieces(cubeIn(entry))) {
    return solutionReply(checkSolveRequest({ ...wishes, state: formatState(cubeIn(entry)) }), displayFor(wishes, use));
  }
  // The editor is always private, so the message that a control sits on is its user's own.
  return reply(
    use.message?.isPrivate ? "update" : "private",
    editorMessage(edited(entry, action, use), wishes, use.text),
  );
});

function edited(entry: Entry, action: Exclude<EditorAction, "type">, { values: [picked], fields }: ControlUse): Entry {
  switch (action) {
    case "open":
      return entry;
    case "undo":
      return undo(entry);
    case "typed":
      return typeFaces(entry, fields.faces ?? "", currentFace(entry));
    case "solve":
      return atNextSuspect({ ...entry, cursor: undefined });
    case "suspect":
      return atNextSuspect(entry);
    case "face":
      return atFace(entry, FACE_SEQUENCE.find((face) => face === picked) ?? unknownChoice());
    case "sticker":
      return atSticker(entry, Number(picked) in entry.stickers ? Number(picked) : unknownChoice());
    default:
      return tap(entry, COLOURS.indexOf(action));
  }
}

function unknownChoice(): never {
  throw new TurnwiseError({ code: "unknown-control" });
}

function currentFace(entry: Entry): Face {
  return entry.cursor === undefined ? "F" : faceletsOf(cubeIn(entry).size)[entry.cursor].face;
}

function facesForm(entry: Entry, wishes: Wishes, { editor: words }: Text): Form {
  const area = entry.stickers.length / 6;
  const details = { description: words.formHelp(area), placeholder: area === 4 ? "GWRB RYOG" : "GWR BGY OWB" };
  return {
    custom_id: editor.idFor({ action: "typed", entry, wishes }) as string,
    title: words.form,
    components: [field("faces", words.formLabel(currentFace(entry)), details)],
  };
}
