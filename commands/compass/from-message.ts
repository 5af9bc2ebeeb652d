import { type Scanned, scan } from "../../src/compass/operations/scan.js";
import { compassText } from "../../src/compass/text/index.js";
import { distinctBy, maxBy } from "../../src/core/collections.js";
import type { Attachment } from "../../src/core/download.js";
import { requestFor } from "../../src/core/operation.js";
import { type ErrorCode, TurnwiseError } from "../../src/core/problem.js";
import type { Services } from "../../src/core/services.js";
import type { MessageCommand } from "../define.js";
import { displayFor } from "../display.js";
import { scanReply } from "./scan.js";

/** A picture without a compass is the slowest to scan, and a message can show dozens. */
const MOST_PICTURES = 4;

/** What is wrong with one picture alone. The later ones say more: such a picture may have shown a compass. */
const PICTURE_FAULTS: readonly ErrorCode[] = ["bad-image", "no-compass", "download-failed", "image-too-large"];

export const solveCompassCommand: MessageCommand = {
  name: (language) => compassText(language).messageCommand,
  example: { ...scan, example: { screenshot: "compass.png" } },
  run(target, context) {
    const pictures = distinctBy(target.pictures, ({ url }) => url);
    if (pictures.length === 0) throw new TurnwiseError({ code: "no-picture" });
    const display = displayFor({}, context);
    const posterId = target.authorId === context.user.id ? undefined : target.authorId;
    return {
      kind: "slow",
      placement: display.placement,
      async work(services) {
        const { scanned, index } = await firstCompassIn(pictures, services);
        const used = compassText(context.language).notes.pictureUsed(index + 1, pictures.length);
        return scanReply(scanned, display, { posterId, notes: pictures.length > 1 ? [used] : [] });
      },
    };
  },
};

async function firstCompassIn(
  pictures: readonly Attachment[],
  services: Services,
): Promise<{ scanned: Scanned; index: number }> {
  const faults: TurnwiseError[] = [];
  for (const [index, screenshot] of pictures.slice(0, MOST_PICTURES).entries()) {
    try {
      return { scanned: await scan.run(requestFor(scan, { screenshot }), services), index };
    } catch (error) {
      if (!(error instanceof TurnwiseError && PICTURE_FAULTS.includes(error.code))) throw error;
      faults.push(error);
    }
  }
  if (pictures.length > MOST_PICTURES) throw new TurnwiseError({ code: "no-compass", tried: MOST_PICTURES });
  throw maxBy(faults, ({ code }) => PICTURE_FAULTS.indexOf(code));
}
