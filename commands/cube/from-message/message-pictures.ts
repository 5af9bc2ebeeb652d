/** The pictures of a message that Draw cube or Solve cube is used on. */

import { distinctBy } from "../../../src/core/collections.js";
import type { Attachment } from "../../../src/core/download.js";
import { readOptions } from "../../../src/core/option.js";
import { TurnwiseError } from "../../../src/core/problem.js";
import { scan } from "../../../src/cube/operations/scan/scan.js";
import type { SlowReply } from "../../../src/discord/answer.js";
import type { Context } from "../../../src/discord/interaction.js";
import type { TargetMessage } from "../../../src/discord/posted-message.js";
import { displayFor } from "../../shared/display.js";
import { solveOptionsFrom } from "../editor/enter.js";
import { scanReply } from "../editor/scan-reply.js";

export function picturesOf({ pictures }: TargetMessage): Attachment[] {
  return distinctBy(pictures, ({ url }) => url);
}

export function fromPictures(
  photos: readonly Attachment[],
  { drawOnly, isPrivate }: { drawOnly: boolean; isPrivate: boolean },
  context: Context,
): SlowReply {
  if (photos.length === 0) throw new TurnwiseError({ code: "no-cube" });
  const values = readOptions(scan.options, { photos });
  const options = solveOptionsFrom(values, displayFor({ private: isPrivate }, context));
  return scanReply(scan.check(values), { options, drawOnly }, context);
}
