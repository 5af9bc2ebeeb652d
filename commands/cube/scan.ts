import { requestFor } from "../../src/core/operation.js";
import { ifReadable } from "../../src/core/problem.js";
import { type Line, noteLines, when } from "../../src/core/report.js";
import { type Photos, readPhotos, type Seen } from "../../src/cube/operations/photos.js";
import { assertGoalSuits, scan } from "../../src/cube/operations/scan.js";
import { doubtOf, pictureNotes } from "../../src/cube/operations/scan-report.js";
import type { View } from "../../src/cube/photo/view.js";
import { diagnose } from "../../src/cube/stickers/diagnose.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import { type FormResponse, type Message, reply, type SlowReply } from "../../src/discord/answer.js";
import type { Context } from "../../src/discord/interaction.js";
import type { PostedMessage } from "../../src/discord/posted-message.js";
import { MOST_IMAGES } from "../../src/imaging/option.js";
import { unstow } from "../controls/cargo.js";
import { formText, uploadField } from "../controls/components.js";
import { onControl } from "../define.js";
import { displayFor } from "../display.js";
import { form, isSubmitted } from "../form.js";
import { subcommandFor } from "../operation.js";
import { views as viewsCodec } from "./codecs.js";
import { photoForm, type Task } from "./controls.js";
import { editorMessage } from "./editor-message.js";
import { wishesFrom } from "./enter.js";
import { entryOf } from "./entry.js";
import { finishedReply } from "./finish.js";
import { draftAsking } from "./questions.js";

export const cubeScanCommand = subcommandFor(scan, (values, display) => {
  const { photos, size, goal } = values;
  const task = { wishes: wishesFrom(values, display), drawOnly: false };
  if (photos.length > 0) return scanReply(scan.check(values), task, display);
  assertGoalSuits(size, goal);
  return formFor(photoForm.idFor({ size, task, earlier: undefined }) as string, false, cubeText(display.language));
});

export const photoFormHandler = onControl(photoForm, ({ size, task }, use) => {
  const earlier = viewsOn(use.message);
  if (!isSubmitted(use)) return formFor(use.customId, earlier.length > 0, cubeText(use.language));
  const { photos } = requestFor(scan, { photos: use.uploads.photos });
  return scanReply({ photos, size, earlier }, task, use, use.message?.isPrivate);
});

/** What earlier photos showed, if the message carries that. A refusal that offers the form again doesn't. */
export function viewsOn(message: PostedMessage | undefined): readonly View[] {
  const seal = message && photoForm.statesOn(message).at(0)?.earlier;
  return seal === undefined ? [] : (ifReadable(() => unstow(viewsCodec, seal, message)) ?? []);
}

function formFor(id: string, isMore: boolean, { scan: { form: words } }: CubeText): FormResponse {
  return form(id, isMore ? words.titleForMore : words.title, [
    formText(isMore ? words.howForMore : words.how),
    uploadField("photos", words.label, { most: MOST_IMAGES }),
  ]);
}

/** The answer for a cube that is sure and real. Any other opens a private editor, or `replaces` the one that asked. */
export function scanReply(photos: Photos, task: Task, reader: Pick<Context, "language">, replaces = false): SlowReply {
  const text = cubeText(reader.language);
  return {
    kind: "slow",
    placement: replaces ? "update" : displayFor(task.wishes, reader).placement,
    async work(services) {
      const seen = await readPhotos(photos, services);
      const { cube, uncertain } = seen.reading;
      const isSound = uncertain.length === 0 && !diagnose({ cube });
      if (isSound) return finishedReply(cube, task, pictureNotes(seen, text), reader, services);
      return reply(replaces ? "update" : "private", editorFor(seen, task, text));
    },
  };
}

function editorFor(seen: Seen, task: Task, text: CubeText): Message {
  const { reading, views } = seen;
  const notes = noteLines(pictureNotes(seen, text));
  if (reading.uncertain.length === 0) {
    return editorMessage({ entry: entryOf(reading.cube), task, doubts: undefined }, text, { lead: notes });
  }
  const lead: Line[] = [
    { text: doubtOf(reading, text), style: "heading" },
    ...notes,
    ...when(reading.missing.length > 0 || reading.isJumbled, {
      text: reading.isJumbled ? text.scan.retakeOrTap : text.scan.addOrTap,
    }),
  ];
  // No further photo makes jumbled ones fit.
  const usable = reading.isJumbled ? [] : views.filter((_, index) => !reading.misfits.includes(index));
  return editorMessage(draftAsking(reading, task), text, { lead, seen: usable });
}
