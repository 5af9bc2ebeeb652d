/** The controls of a twisty puzzle's stepper. Nothing here may be reordered: see `Codec`. */

import type { Walk } from "../../../src/twisty/walk.js";
import { below, type Codec, flag, list, oneOf, record, type ValueOf } from "../controls/codec.js";
import { Control } from "../controls/custom-id.js";
import { checksum } from "../controls/payload.js";

export const MOST_STEPPED = 1000;
/** More face turns than these never fit in an id. */
export const MOST_IN_AN_ID = 149;
const MOST_STAGES = 99;

/**
 * Two buttons of one message may lead to the same step, yet their ids must differ, so each names itself. `open` and
 * `stepThrough` both open a stepper at its start. With `open`, `step` counts the moves that its message shows as made.
 */
const place = record({
  step: below(MOST_IN_AN_ID + 2),
  button: oneOf(["stepThrough", "first", "back", "next", "last", "open"], 6),
});
export type Place = ValueOf<typeof place>;

/** `openAt` and `jump` stand for the menu that carries the walk. */
const longPlace = record({
  checksum,
  step: below(MOST_STEPPED + 2),
  button: oneOf(["stepThrough", "first", "back", "next", "last", "openAt", "jump", "open"], 16),
});

/** Play, and the buttons that lead on from one part of a long animation. That part has the move after `made`. */
const playerState = record({
  made: below(MOST_STEPPED),
  spoiler: flag,
  button: oneOf(["play", "first", "back", "next", "last"], 8),
  byStage: flag,
});
export type PlayerState = ValueOf<typeof playerState>;

export interface StepperIds<W extends Walk> {
  /** For a flat sequence that fits in an id. */
  readonly short: Control<Pick<W, "start" | "moves" | "palette"> & { place: Place }>;
  /** For any other walk, which travels in its message's menu. */
  readonly long: Control<ValueOf<typeof longPlace>>;
  readonly walk: Codec<W>;
  /** These two carry no moves, and find them in the other controls of their message. */
  readonly player: Control<PlayerState>;
  readonly lost: Control<object>;
}

interface Codecs<W extends Walk> {
  readonly state: Codec<W["start"]>;
  movesUpTo(longest: number): Codec<W["moves"]>;
  readonly stage: Codec<W["stages"][number]["name"]>;
  readonly palette: Codec<W["palette"]>;
}

export function stepperIdsFor<W extends Walk>(
  puzzle: string,
  codes: Record<"short" | "long" | "player" | "lost", string>,
  { state: start, movesUpTo, stage, palette }: Codecs<W>,
): StepperIds<W> {
  const stages = list(record({ name: stage, after: below(MOST_STEPPED + 1) }), MOST_STAGES);
  const flat = record({ start, moves: movesUpTo(MOST_IN_AN_ID), palette, place });
  return {
    short: new Control(`${puzzle} stepper`, codes.short, flat),
    long: new Control(`${puzzle} stepper`, codes.long, longPlace),
    walk: record<Walk>({ start, moves: movesUpTo(MOST_STEPPED), stages, palette }) as Codec<W>,
    player: new Control(`${puzzle} player`, codes.player, playerState),
    lost: new Control("lost", codes.lost, record({})),
  };
}
