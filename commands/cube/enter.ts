import { requestFor } from "../../src/core/operation.js";
import type { ValuesOf } from "../../src/core/option.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { schemeFor } from "../../src/cube/model/cube.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { solvablePieces } from "../../src/cube/model/pieces.js";
import { COLOURS, FACES, type Face } from "../../src/cube/model/terms.js";
import { OPTIONS, sizeOffering } from "../../src/cube/operations/options.js";
import { solve } from "../../src/cube/operations/solve.js";
import { SOLVED_SIZES, sizeImpliedBy, solverFor } from "../../src/cube/solvers/table.js";
import { formatState } from "../../src/cube/stickers/state.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import { type Answer, type FormResponse, type Reply, reply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { field } from "../controls/components.js";
import { unknownControl } from "../controls/packing.js";
import { onControl, subcommand } from "../define.js";
import { DISPLAY_OPTIONS, type Display, displayFor } from "../display.js";
import { form, isSubmitted, reopen } from "../form.js";
import { type EditorAction, type Entry, editor, MOST_STICKERS, type Wishes } from "./controls.js";
import { editorMessage } from "./editor-message.js";
import {
  atFace,
  atNextSuspect,
  atSticker,
  blankEntry,
  cubeIn,
  FACE_SEQUENCE,
  inOtherScheme,
  isComplete,
  tap,
  typeFaces,
  undo,
} from "./entry.js";
import { checkedEntry } from "./possible.js";
import { solutionReply } from "./solution.js";

/** Those that can be solved, and that the editor's ids have room for. */
const EDITOR_SIZES = SOLVED_SIZES.filter((size) => FACES.length * size ** 2 <= MOST_STICKERS);

const { goal, colour, metric, palette } = OPTIONS;
const ENTER_OPTIONS = { size: sizeOffering(EDITOR_SIZES), goal, colour, metric, palette };
type EnterValues = ValuesOf<typeof ENTER_OPTIONS>;

export const enterCommand = subcommand({
  name: "enter",
  label: (language) => cubeText(language).commands.enter,
  options: { ...ENTER_OPTIONS, ...DISPLAY_OPTIONS },
  example: { size: 3 },
  run: (values, context) => openEditor(values, displayFor(values, context)),
});

/** What is to be done with the cube once it has been entered. */
export function wishesFrom({ goal, colour, metric, palette }: EnterValues, { isPrivate, spoiler }: Display): Wishes {
  return { goal, colour, metric, palette, private: isPrivate, spoiler };
}

export function openEditor(values: EnterValues, display: Display): Reply {
  const { size } = solverFor(values.size ?? sizeImpliedBy(values.goal), values.goal);
  if (!EDITOR_SIZES.includes(size)) throw new TurnwiseError({ code: "missing-option", options: ["scramble", "state"] });
  const entry = blankEntry(size, schemeFor(values.palette));
  return reply("private", editorMessage(entry, wishesFrom(values, display), cubeText(display.language)));
}

export const editorHandler = onControl(editor, ({ action, entry, wishes }, use): Answer => {
  checkedEntry(entry);
  const text = cubeText(use.language);
  if (action === "type") return facesForm(entry, wishes, undefined, text);
  if (action === "typed" && !isSubmitted(use)) return reopen(use, ([typed]) => facesForm(entry, wishes, typed, text));
  if (action === "solve" && isComplete(entry) && solvablePieces(cubeIn(entry))) {
    return solutionReply(requestFor(solve, { ...wishes, state: formatState(cubeIn(entry)) }), displayFor(wishes, use));
  }
  // The editor is always private, so the message that a control sits on is its user's own.
  return reply(use.message?.isPrivate ? "update" : "private", editorMessage(edited(entry, action, use), wishes, text));
});

function edited(entry: Entry, action: Exclude<EditorAction, "type">, { values: [picked], fields }: ControlUse): Entry {
  switch (action) {
    case "open":
      return entry;
    case "undo":
      return undo(entry);
    case "scheme":
      return inOtherScheme(entry);
    case "typed":
      return typeFaces(entry, fields.faces ?? "", currentFace(entry));
    case "solve":
      return atNextSuspect({ ...entry, cursor: undefined });
    case "suspect":
      return atNextSuspect(entry);
    case "face":
      return atFace(entry, FACE_SEQUENCE.find((face) => face === picked) ?? unknownControl());
    case "sticker":
      return atSticker(
        entry,
        /^\d+$/.test(picked) && Number(picked) in entry.stickers ? Number(picked) : unknownControl(),
      );
    default:
      return tap(entry, COLOURS.indexOf(action));
  }
}

function currentFace(entry: Entry): Face {
  return entry.cursor === undefined ? "F" : faceletsOf(cubeIn(entry).size)[entry.cursor].face;
}

function facesForm(entry: Entry, wishes: Wishes, value: string | undefined, { editor: words }: CubeText): FormResponse {
  const area = entry.stickers.length / 6;
  const details = { value, description: words.formHelp(area), placeholder: area === 4 ? "GWRB RYOG" : "GWR BGY OWB" };
  return form(editor.idFor({ action: "typed", entry, wishes }) as string, words.form, [
    field("faces", words.formLabel(currentFace(entry)), details),
  ]);
}
