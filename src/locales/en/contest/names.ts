import type { RoundName } from "../../../contest/problems.js";
import { literalName } from "../../../core/sentences.js";
import type { Format } from "../../../wca/results/formats.js";

export const untitled = "Contest";

export const roundName = ({ title, number }: RoundName): string =>
  `${literalName(title ?? untitled)} · Round ${number}`;

export const formats: Record<Format, string> = {
  a: "Average of 5",
  m: "Mean of 3",
  1: "One attempt",
  2: "Best of 2",
  3: "Best of 3",
  5: "Best of 5",
};
