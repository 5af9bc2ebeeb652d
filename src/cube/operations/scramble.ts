import { type Noted, operation } from "../../core/operation.js";
import type { Report } from "../../core/report.js";
import { runJob, type Services } from "../../core/services.js";
import { applyMoves, isSolved, schemeFor, solvedCube } from "../model/cube.js";
import { formatMoves, type Move } from "../model/move.js";
import { DEFAULT_SIZE, type Palette, type ScrambleKind } from "../model/terms.js";
import { netsPicture } from "../pictures/pictures.js";
import { scrambleJob } from "../scramblers/jobs.js";
import { type Scrambler, scramblerFor } from "../scramblers/table.js";
import { rivalJob } from "../solvers/jobs.js";
import { rivalFor, solverFor } from "../solvers/table.js";
import { cubeText } from "../text/index.js";
import { OPTIONS } from "./options.js";
import { assertVerified } from "./solved.js";

export interface ScrambleRequest {
  readonly size: number;
  readonly count: number;
  readonly kind: ScrambleKind;
  readonly palette: Palette;
  readonly scrambler: Scrambler;
}

export interface Scrambled extends ScrambleRequest {
  readonly scrambles: readonly (readonly Move[])[];
}

export interface ScrambleResult extends Noted {
  size: number;
  kind: ScrambleKind;
  /** Each for a solved cube held white top, green front. */
  scrambles: string[];
}

export const scramble = operation({
  name: "scramble",
  label: (language) => cubeText(language).commands.scramble,
  options: {
    /** 2 to 7; 3 when absent. */
    size: OPTIONS.size,
    /** 1 to 5; 1 when absent. */
    count: OPTIONS.count,
    kind: OPTIONS.kind,
    palette: OPTIONS.palette,
  },
  example: { size: 3, count: 5 },

  check: ({ size = DEFAULT_SIZE, count, kind, palette }): ScrambleRequest => ({
    size,
    count,
    kind,
    palette,
    scrambler: scramblerFor(size, kind),
  }),

  async run(request, services): Promise<Scrambled> {
    const { size, kind, count, scrambler } = request;
    return { ...request, scrambles: await runJob(scrambleJob, { size, kind, count }, scrambler.pool, services) };
  },

  result: ({ size, kind, scrambles }): ScrambleResult => ({
    size,
    kind,
    scrambles: scrambles.map(formatMoves),
    notes: [],
  }),

  report({ size, kind, scrambles, palette }, language): Report {
    const text = cubeText(language);
    const cubes = scrambles.map((moves) => applyMoves(solvedCube(size, schemeFor(palette)), moves));
    const heading = text.report.scrambles(size, scrambles.length, kind === "wca" ? undefined : text.choices[kind]);
    return {
      lines: [
        { text: heading, style: "heading" },
        ...scrambles.map((moves, index) => ({
          text: scrambles.length > 1 ? `${index + 1}.` : "",
          code: formatMoves(moves),
          name: `scramble-${index + 1}`,
        })),
        { text: text.report.scrambleHold },
      ],
      picture: { name: "scramble", alt: text.report.alt.scrambles(size), draw: () => netsPicture(cubes, palette) },
    };
  },
});

/** The bot's own answer to a scramble, for others to measure theirs against; undefined on a size where it has none. */
export async function answerScramble(
  moves: readonly Move[],
  size: number,
  services: Services,
): Promise<Move[] | undefined> {
  if (!rivalFor(size)) return undefined;
  const cube = applyMoves(solvedCube(size), moves);
  const answer = await runJob(
    rivalJob,
    { cube, scrambleLength: moves.length },
    solverFor(size, "solved").pool,
    services,
  );
  assertVerified(isSolved(applyMoves(cube, answer ?? [])));
  return answer;
}
