/** What the sentences of a lesson are made from. */

import { colourOf } from "../cases/layers.js";
import { isAlgorithm, type LessonStageName, movesIn, type Position } from "../methods/lesson.js";
import { isOfLastLayer, PICTURE_LETTERS, piecesOfStage, type Scene } from "../methods/scenes.js";
import type { Colour, Face } from "../model/terms.js";
import { type Gesture, gestureOf } from "./gesture.js";

export interface StageFacts {
  readonly stage: LessonStageName;
  readonly size: number;
  readonly top: Colour;
  readonly bottom: Colour;
  readonly front: Colour;
  /** The colours of the piece that it is about, or of a pair's corner; and the faces at which that belongs. */
  readonly piece: readonly Colour[];
  readonly home: readonly Face[];
  /** The faces at which each of its pieces is. */
  readonly places: readonly (readonly Face[])[];
}

export interface StageWords {
  readonly title: string;
  readonly goal: string;
  readonly look: string;
}

/** Colours and places are those after the step. */
export interface StepFacts extends StageFacts {
  /** Of its first move. */
  readonly gesture: Gesture;
  /** How often a corner needs its trigger. */
  readonly times: number;
  /** In the last layer: the letter of the picture that shows the top before this step's algorithm, or the next. */
  readonly picture?: string;
  /** A turn of the top came just before it. */
  readonly isSetUp: boolean;
  /** The stage has had this algorithm already. */
  readonly isRepeat: boolean;
}

export function stageFacts({ stage }: Scene, position: Position): StageFacts {
  const pieces = piecesOfStage(stage, position);
  const [top, bottom, front] = (["U", "D", "F"] as const).map((face) => colourOf(face, position.solved));
  return {
    stage: stage.name,
    size: position.cube.size,
    top,
    bottom,
    front,
    piece: stage.piece ?? [],
    home: pieces.at(0)?.home.faces ?? [],
    places: pieces.map(({ at }) => at.faces),
  };
}

export function stepFacts(scene: Scene, index: number): StepFacts {
  const { stage, steps } = scene;
  const step = steps[index];
  const algorithmsBefore = steps.slice(0, index).filter(isAlgorithm).length;
  return {
    ...stageFacts(scene, step.to),
    gesture: gestureOf(movesIn([step])[0], step.from.cube.size),
    times: stage.name === "corner" ? step.triggers.length : 1,
    picture: isOfLastLayer(stage) ? PICTURE_LETTERS[algorithmsBefore] : undefined,
    isSetUp: steps[index - 1]?.role === "set-up",
    isRepeat: steps.slice(0, index).some(({ role }) => role === step.role),
  };
}
