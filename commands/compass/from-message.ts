import { scan } from "../../src/compass/operations/scan.js";
import { answerScreenshots, readScreenshots, type Screenshots } from "../../src/compass/operations/screenshots.js";
import { areDifferentCompasses, type Shot } from "../../src/compass/scan/reading.js";
import { distinctBy } from "../../src/core/collections.js";
import type { Attachment } from "../../src/core/download.js";
import { TurnwiseError } from "../../src/core/problem.js";
import type { Services } from "../../src/core/services.js";
import { hidesPictures } from "../../src/discord/posted-message.js";
import { compassText } from "../../src/locales/index.js";
import type { MessageCommand } from "../shared/define.js";
import { displayFor } from "../shared/display.js";
import { scanReply } from "./scan.js";

/** A picture without a compass is the slowest to scan, and a message can show dozens. */
const MOST_PICTURES = 4;

export const solveCompassCommand: MessageCommand = {
  name: (language) => compassText(language).messageCommand,
  example: { ...scan, example: { screenshot: "compass.png" } },
  run(target, context) {
    const pictures = distinctBy(target.pictures, ({ url }) => url);
    if (pictures.length === 0) throw new TurnwiseError({ code: "no-picture" });
    const display = displayFor({ private: hidesPictures(target) }, context);
    const posterId = target.authorId === context.user.id ? undefined : target.authorId;
    return {
      kind: "slow",
      placement: display.placement,
      async work(services) {
        const { shots: all, faults } = await readFirstOf(pictures, services);
        const shots = ofFirstCompass(all);
        const numbers = shots.map(({ number }) => number);
        const used = compassText(context.language).notes.picturesUsed(numbers, pictures.length);
        const notes = shots.length + faults.length < pictures.length ? [used] : [];
        return scanReply(answerScreenshots({ shots, faults }), display, services, { posterId, notes });
      },
    };
  },
};

async function readFirstOf(pictures: readonly Attachment[], services: Services): Promise<Screenshots> {
  const first = pictures.slice(0, MOST_PICTURES).map((source, index) => ({ number: index + 1, source }));
  try {
    return await readScreenshots(first, services);
  } catch (error) {
    const mayComeLater =
      error instanceof TurnwiseError && error.code === "no-compass" && first.length < pictures.length;
    throw mayComeLater ? new TurnwiseError({ code: "no-compass", tried: MOST_PICTURES }) : error;
  }
}

/** A message may well show several compasses, and whoever asks can't take the others out of it. */
function ofFirstCompass(shots: readonly Shot[]): Shot[] {
  const kept: Shot[] = [];
  for (const shot of shots) if (!kept.some((other) => areDifferentCompasses(other, shot))) kept.push(shot);
  return kept;
}
