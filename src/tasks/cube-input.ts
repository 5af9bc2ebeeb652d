import type { Note } from "../common/notes.js";
import { type Diagnosis, ifReadable, TurnwiseError } from "../common/problems.js";
import { DEFAULT_SIZE, type Palette } from "../common/terms.js";
import { applyMoves, type Cube, schemeFor, solvedCube } from "../cube/cube.js";
import type { Move } from "../cube/move.js";
import { type LinkPart, readMoves } from "../cube/notation/read.js";
import { diagnose } from "../cube/stickers/diagnose.js";
import { parseOrder } from "../cube/stickers/order.js";
import { DEFAULT_SPELLING, FEWEST_STICKERS, readState, type Spelling } from "../cube/stickers/state.js";
import { paletteOption, sizeOption, textOption } from "./options.js";

export interface CubeOptions {
  /** The stickers to start from; a solved cube, white top and green front, when absent. */
  state?: string;
  /** 2 to 7. It follows from `state`, or from the moves, or is 3. */
  size?: number;
  /** The order of the faces in `state`, such as `URFDLB`. */
  order?: string;
  /** `japanese` changes the colour scheme of a cube that is not given in colours. */
  palette?: Palette;
}

/** A cube that was described by stickers, moves or both. */
export interface CubeInput {
  readonly start: Cube;
  readonly moves: readonly Move[];
  readonly end: Cube;
  readonly stateGiven: boolean;
  readonly sizeAssumed: boolean;
  readonly spelling: Spelling;
  readonly palette: Palette;
  /** Set when the stickers are no real cube. */
  readonly diagnosis: Diagnosis | undefined;
  readonly notes: readonly Note[];
}

export function readCubeInput(options: CubeOptions, movesText: string | undefined, part: LinkPart): CubeInput {
  const palette = paletteOption(options.palette);
  const givenSize = sizeOption(options.size);
  const orderText = textOption("order", options.order);
  const order = orderText === undefined ? undefined : parseOrder(orderText);
  const movesOption = part === "scramble" ? "scramble" : "moves";
  const stateText = textOption("state", options.state);
  const state =
    stateText === undefined
      ? undefined
      : suggesting(
          () => readState(stateText, order, schemeFor(palette)),
          () => looksLikeMoves(stateText),
          movesOption,
        );
  if (state && givenSize && givenSize !== state.cube.size) {
    throw new TurnwiseError({ code: "size-mismatch", given: givenSize, found: state.cube.size });
  }

  const statedSize = state?.cube.size ?? givenSize;
  const { size, sizeAssumed, sequences, notes } =
    movesText === undefined
      ? { size: statedSize ?? DEFAULT_SIZE, sizeAssumed: !statedSize, sequences: [[]], notes: [] }
      : suggesting(
          () => readMoves([[movesText, part]], statedSize),
          () => readState(movesText),
          "state",
        );
  const [moves] = sequences;
  const start = state?.cube ?? solvedCube(size, schemeFor(palette));
  return {
    start,
    moves,
    end: applyMoves(start, moves),
    stateGiven: state !== undefined,
    sizeAssumed,
    spelling: state?.spelling ?? { ...DEFAULT_SPELLING, order: order ?? DEFAULT_SPELLING.order },
    palette,
    diagnosis: state && diagnose(state),
    notes,
  };
}

/** Reads one option. If that is refused and `suitsOther` holds without throwing, the error points at the other one. */
function suggesting<Value>(read: () => Value, suitsOther: () => unknown, other: string): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof TurnwiseError && ifReadable(suitsOther))) throw error;
    throw new TurnwiseError({ ...error.problem, belongsIn: other });
  }
}

/** Face letters with one sticker missing are moves too, but not short or primed ones. */
function looksLikeMoves(text: string): boolean {
  const [moves] = readMoves([[text, "everything"]], undefined).sequences;
  return moves.length > 0 && (moves.length < FEWEST_STICKERS || moves.some(({ turns }) => turns !== 1));
}
