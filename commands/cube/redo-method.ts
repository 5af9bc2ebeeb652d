import { requestFor } from "../../src/core/operation.js";
import type { Services } from "../../src/core/services.js";
import type { Note } from "../../src/cube/model/notes.js";
import { COLOURS } from "../../src/cube/model/terms.js";
import { spellOut } from "../../src/cube/notation/spellings.js";
import { solve } from "../../src/cube/operations/solve.js";
import { methodsOf } from "../../src/cube/solvers/table.js";
import { formatState } from "../../src/cube/stickers/state.js";
import { explainNotes } from "../../src/cube/text/explain.js";
import { type Reply, slowReply } from "../../src/discord/answer.js";
import { cubeText, LANGUAGES } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/packing.js";
import { onControl } from "../shared/define.js";
import { displayOfRevision } from "../shared/display.js";
import { notesIn } from "../shared/message.js";
import { keepingByline, keepingPrivate } from "../shared/share.js";
import { draftOn } from "./editor/draft.js";
import { finishedReply } from "./editor/finish.js";
import { methodMenu } from "./ids/lesson.js";
import { solutionReply } from "./solution.js";

/** Solves the same cube by another method. */
export const methodMenuHandler = onControl(methodMenu, (state, use) => {
  const { start, moves, stateGiven, sizeAssumed, colour, metric, palette, spoiler } = state;
  const method = methodsOf(start.size).find((offered) => offered === use.values[0]) ?? unknownControl();
  const display = keepingPrivate(displayOfRevision(use, spoiler), use);
  const notes = notesAboutTheCube(use.message?.content ?? "", start.size);
  const wanted = { goal: "solved", method, colour, metric, palette } as const;
  const request = requestFor(solve, {
    ...wanted,
    size: start.size,
    state: stateGiven ? formatState(start) : undefined,
    scramble: moves.length > 0 ? spellOut(moves, start.size) : undefined,
  });
  const input = { ...request.input, sizeAssumed, notes: notes.map((text): Note => ({ code: "carried", text })) };
  // A cube that was scanned or entered keeps its Edit button.
  const isEditable = use.message && draftOn(use.message);
  const task = {
    options: { ...wanted, private: display.isPrivate, spoiler, animate: display.animate },
    drawOnly: false,
  };
  const redo = (services: Services): Promise<Reply> =>
    isEditable
      ? finishedReply(input.end, task, notes, use, services)
      : solutionReply({ ...request, input }, display).work(services);
  return slowReply(display.placement, async (services) => {
    const { message } = await redo(services);
    return keepingByline(message, use, display);
  });
});

/** The notes of the earlier reply, without those about how it was solved. */
function notesAboutTheCube(content: string, size: number): string[] {
  const afresh: Note[] = [
    { code: "backwards" },
    { code: "qtm-counted" },
    { code: "colour-unused" },
    ...COLOURS.flatMap((wanted) => COLOURS.map((colour): Note => ({ code: "other-colour", wanted, colour }))),
  ];
  const stale = LANGUAGES.map(cubeText).flatMap((text) => [
    ...explainNotes(afresh, text),
    ...[undefined, ...COLOURS].map(text.firstStep.noCross),
    text.lessons.sizeImplied(size),
    text.report.goalSize(size),
  ]);
  return notesIn(content).filter((note) => !stale.includes(note));
}
