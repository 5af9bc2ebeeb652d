/** The scramble and the solution in one of the bot's own replies. */

import { ifReadable } from "../../../src/core/problem.js";
import type { SolveInChat } from "../../../src/cube/find-solve.js";
import { applyMoves, schemeFor, solvedCube } from "../../../src/cube/model/cube.js";
import { formatMoves } from "../../../src/cube/model/move.js";
import { ROTATIONS } from "../../../src/cube/model/orientations.js";
import type { Palette } from "../../../src/cube/model/terms.js";
import { parseMoves } from "../../../src/cube/notation/read.js";
import { readTime } from "../../../src/cube/notation/time.js";
import type { Walk } from "../../../src/cube/solvers/walk.js";
import { formatState } from "../../../src/cube/stickers/state.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import { cubeText, LANGUAGES } from "../../../src/locales/index.js";
import { asMeant, codeAfter, cubeInOwnReply, namesState, sizeIn, stepperOn } from "./own-reply.js";

const TEXTS = LANGUAGES.map(cubeText);
const SOLUTION = new RegExp(
  `^(?:-# )?(?:${TEXTS.map(({ report }) => report.solution).join("|")}) (?:\\|\\|)?(?:\\n\`\`\`\\n([^\`]+)\\n\`\`\`|\`([^\`]+)\`)`,
  "m",
);
const TIME = new RegExp(`^(?:${TEXTS.map(({ breakdown }) => breakdown.time).join("|")}) ?([\\d.:]+)`, "m");

/** What a reply repeats of its user's solve, which no control carries. */
export function writtenIn({ content }: Pick<PostedMessage, "content">): { typed?: string; time?: number } {
  const solution = SOLUTION.exec(content);
  // A comment may look like any line, and the time comes before it.
  const time = readTime(TIME.exec(content.slice(0, solution?.index))?.[1] ?? "");
  return { typed: solution?.[1] ?? solution?.[2], time };
}

export function solveInOwnReply(message: PostedMessage): (SolveInChat & { palette?: Palette }) | undefined {
  const { content } = message;
  // Stickers are no scramble, and neither are the moves that were made on them.
  if (namesState(content)) return undefined;
  const { typed, time } = writtenIn(message);
  const walk = stepperOn(message)?.walk;
  const scramble = codeAfter("scramble", content);
  const solution = scramble && walk ? solutionAlong(walk, scramble, typed) : typed;
  if (scramble && solution) {
    const size = walk?.start.size ?? sizeIn(content);
    return { scramble: asMeant(scramble, size), solution, time, size, palette: walk?.palette, notes: [] };
  }
  if (typed && !scramble) return { solution: typed, time, size: sizeIn(content), notes: [], doubt: "no-scramble" };
  const { moves = scramble, size, palette } = cubeInOwnReply(message) ?? {};
  return moves ? { scramble: moves, time, size, palette, notes: [], doubt: "no-solution" } : undefined;
}

/** A stepper holds the moves exactly, but may start in another grip. The text has their lines and comments. */
function solutionAlong({ start, moves, palette }: Walk, scramble: string, typed = ""): string | undefined {
  const { size } = start;
  const scrambled = applyMoves(solvedCube(size, schemeFor(palette)), parseMoves(scramble, size));
  const rotation = ROTATIONS.find((each) => formatState(applyMoves(scrambled, each)) === formatState(start));
  const exact = rotation && formatMoves([...rotation, ...moves]);
  return exact && ifReadable(() => formatMoves(parseMoves(typed, size))) === exact ? typed : exact;
}
