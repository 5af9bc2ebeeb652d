import type { Language } from "../../core/language.js";
import type { Problem } from "../../core/problem.js";
import { asSecret, type Line, noteLines, type Picture, when } from "../../core/report.js";
import { type CubeText, cubeText } from "../../locales/index.js";
import { formatTriggers } from "../algorithms/algorithm.js";
import type { Fit } from "../cases/recognise.js";
import { type Cube, gripOf } from "../model/cube.js";
import { formatMoves, type Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import type { Palette } from "../model/terms.js";
import type { Net } from "../pictures/net.js";
import { beforeAfterPicture, netPicture, stepPicture } from "../pictures/pictures.js";
import { formatState } from "../stickers/state.js";
import { explainNotes } from "../text/explain.js";
import type { CubeInput } from "./input.js";

export function pictureOfNet(net: Net, palette: Palette, text: CubeText): Picture {
  return { name: "cube", alt: text.report.alt.net(net.cube.size), draw: () => netPicture(net, palette) };
}

export function pictureOfChange(before: Net, after: Net, palette: Palette, text: CubeText): Picture {
  const alt = text.report.alt.beforeAfter(before.cube.size);
  return { name: "cube", alt, draw: () => beforeAfterPicture(before, after, palette) };
}

/** The cube in 3D with any move to make next. */
export function pictureOfStep(cube: Cube, move: Move | undefined, palette: Palette, text: CubeText): Picture {
  return { name: "step", alt: text.report.alt.step(cube.size), draw: () => stepPicture({ cube }, move, palette) };
}

/** For a refusal: an impossible cube, with its suspects marked. */
export function pictureOfImpossible(
  problem: Problem,
  { palette }: { readonly palette: Palette },
  language: Language,
): Picture | undefined {
  if (problem.code !== "impossible-cube") return undefined;
  const cube = { size: problem.size, stickers: Uint8Array.from(problem.stickers) };
  return pictureOfNet({ cube, suspects: problem.diagnosis.suspects }, palette, cubeText(language));
}

/** How to hold a cube, by stickers that are not blank. */
export function holdingOf(known: Cube, text: CubeText): string {
  return hasGrip(known) ? text.report.hold(gripOf(known)) : text.scan.holdAsPictured;
}

export function hasGrip(known: Cube): boolean {
  const { by, top, front, right } = gripOf(known);
  return Boolean(top && front && (by === "centres" || right));
}

/** These speak of the solution, or name the case that it is for. A note that was carried over may do either. */
const SECRET_NOTES: readonly Note["code"][] = ["backwards", "other-colour", "names", "carried"];

export function solverNoteLines(notes: readonly Note[], text: CubeText): Line[] {
  return noteLines(explainNotes(notes, text)).map((line, index) => ({
    ...line,
    secret: SECRET_NOTES.includes(notes[index].code),
  }));
}

/** For a solution that a user wrote. Any note on how it was read may quote it. */
export function secretNoteLines(notes: readonly Note[], text: CubeText): Line[] {
  return noteLines(explainNotes(notes, text)).map(asSecret);
}

/** A line of moves to copy, unless there are none. */
export function movesLine(name: "moves" | "scramble" | "solution", moves: readonly Move[], text: CubeText): Line[] {
  return when(moves.length > 0, {
    text: text.report[name],
    code: formatMoves(moves),
    name,
    secret: name === "solution",
  });
}

/** It is only for copying, so it is small, and belongs after the answer. */
export function forCopying(line: Line): Line {
  return { ...line, style: "small" };
}

export function stateLine(cube: Cube, spelling: CubeInput["spelling"] | undefined, text: CubeText): Line {
  return forCopying({ text: text.report.state, code: formatState(cube, spelling), name: "state" });
}

/** The stickers and the scramble that an answer is for. */
export function givenLines({ stateGiven, start, spelling, moves }: CubeInput, text: CubeText): Line[] {
  return [...when(stateGiven, stateLine(start, spelling, text)), ...movesLine("scramble", moves, text).map(forCopying)];
}

export function inTriggers({ before, algorithm, after }: Fit, rotation: readonly Move[] = []): string {
  return formatTriggers([...[...rotation, ...before].map((move) => [move]), ...algorithm.triggers, after]);
}
