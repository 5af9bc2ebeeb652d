/** Check solve, in a message's Apps menu. */

import { requestFor } from "../../../src/core/operation.js";
import { TurnwiseError } from "../../../src/core/problem.js";
import type { SolveInChat } from "../../../src/cube/chat/find-solve.js";
import { findSolve, refuseOpenSize } from "../../../src/cube/chat/find-solve.js";
import { SPOILERS } from "../../../src/cube/chat/mask.js";
import type { Palette } from "../../../src/cube/model/terms.js";
import { formatTime } from "../../../src/cube/notation/time.js";
import { check } from "../../../src/cube/operations/check/check.js";
import type { TargetMessage } from "../../../src/discord/posted-message.js";
import { cubeText } from "../../../src/locales/index.js";
import { LONGEST_FIELD } from "../../shared/controls/components.js";
import type { MessageCommand } from "../../shared/define.js";
import { displayFor, unshareable } from "../../shared/display.js";
import { orQuestion } from "../../shared/question.js";
import { checkFormFor, checkReply } from "../check.js";
import { asFound } from "./cube.js";
import { isChallenge, solveInOwnReply } from "./own-reply.js";

export const checkSolveCommand: MessageCommand = {
  name: (language) => cubeText(language).messageCommands.checkSolve,
  example: check,
  run(target, context) {
    const found: (SolveInChat & { palette?: Palette }) | undefined = target.isOurs
      ? solveInOwnReply(target)
      : findSolve(target.text);
    const isTooLong = found?.doubt && [found.scramble, found.solution].some((text = "") => text.length > LONGEST_FIELD);
    if (!found || isTooLong) throw new TurnwiseError({ code: "no-solve" });

    // Others may still be working on a challenge. What was hidden stays so, even if the answer is shared.
    const isContest = target.isOurs && isChallenge(target);
    const isHidden = isContest || hidesMoves(target);
    const display = displayFor({ private: isHidden || target.isPrivate, spoiler: isHidden }, context);
    if (found.doubt) return checkFormFor(found, display);

    const { scramble, solution, time, size, palette, notes } = found;
    const given = { scramble, solution, time: time && formatTime(time), size, palette };
    const call = {
      name: "cube check",
      options: { ...given, private: display.isPrivate || undefined, spoiler: isHidden || undefined },
    };
    const origin = { notes, isSizeMentioned: size !== undefined && !target.isOurs };
    return orQuestion(call, context, () => {
      refuseOpenSize(found);
      return checkReply(asFound(requestFor(check, given), origin), isContest ? unshareable(context) : display);
    });
  },
};

/** Any spoiler may hold a part of the solve: one move, a comment, or the time. */
function hidesMoves({ text, attachments }: TargetMessage): boolean {
  return text.search(SPOILERS) >= 0 || attachments.some(({ filename }) => filename.startsWith("SPOILER_solution"));
}
