import { requestFor } from "../../src/core/operation.js";
import { readOptions } from "../../src/core/option.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { type CubeInChat, findInChat } from "../../src/cube/find-in-chat.js";
import type { CubeInput } from "../../src/cube/operations/input.js";
import { solve } from "../../src/cube/operations/solve.js";
import { turn } from "../../src/cube/operations/turn.js";
import { cubeText } from "../../src/cube/text/index.js";
import type { Context } from "../../src/discord/interaction.js";
import type { TargetMessage } from "../../src/discord/posted-message.js";
import type { MessageCommand } from "../define.js";
import { type Display, displayFor } from "../display.js";
import { orEditor } from "./impossible.js";
import { solutionReply } from "./solution.js";
import { turnReply } from "./turn.js";

export const drawCubeCommand: MessageCommand = {
  name: (language) => cubeText(language).messageCommands.drawCube,
  example: turn,
  run(target, context) {
    const { found, display } = cubeIn(target, context);
    return turnReply(asFound(requestFor(turn, found), found), display);
  },
};

export const solveCubeCommand: MessageCommand = {
  name: (language) => cubeText(language).messageCommands.solveCube,
  example: solve,
  run(target, context) {
    const { found, display } = cubeIn(target, context);
    const values = readOptions(solve.options, { ...found, scramble: found.moves });
    return orEditor(values, display, () => {
      const request = solve.check(values);
      return solutionReply({ ...request, input: asFound(request.input, found) }, display);
    });
  },
};

/** A size that the message only mentions may be about another cube, so it counts as assumed. */
function asFound(input: CubeInput, { size, hasMore }: CubeInChat): CubeInput {
  const notes = hasMore ? [...input.notes, { code: "more-in-message" } as const] : input.notes;
  return { ...input, notes, sizeAssumed: input.sizeAssumed || size !== undefined };
}

/** What is found only under a spoiler is answered privately, so that it stays hidden. */
function cubeIn({ text: content }: TargetMessage, context: Context): { found: CubeInChat; display: Display } {
  const inTheOpen = findInChat(content.replace(/\|\|[\s\S]+?\|\|/g, " … "));
  const found = inTheOpen ?? findInChat(content);
  if (!found) throw new TurnwiseError({ code: "no-cube" });
  return { found, display: displayFor({ private: !inTheOpen }, context) };
}
