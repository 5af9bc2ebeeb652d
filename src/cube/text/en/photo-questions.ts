import type { QuestionWords } from "../../../core/sentences.js";
import type { PhotoDoubt, PhotoMeaning } from "../../photo/reading.js";

export const photoQuestions: QuestionWords<PhotoDoubt, PhotoMeaning> = {
  doubts: {
    mirror: ({ mayBeMirrored, mayBeSwapped }) => {
      if (!mayBeSwapped) return "The photos may be mirrored.";
      return `Red and orange may be swapped${mayBeMirrored ? ", or the photos mirrored" : ""}.`;
    },
  },
  meanings: {
    mirrored: ({ isMirrored, isSwapped, hasMirroredScheme, state }) => [
      `${isMirrored ? "Mirrored" : "Not mirrored"}${isSwapped ? ", swapped" : hasMirroredScheme ? ", unusual colours" : ""}`,
      [
        isMirrored ? "The photos are mirrored, as by a selfie camera" : "The photos are not mirrored",
        isSwapped ? ", and I took red and orange for each other" : "",
        hasMirroredScheme ? ", and the cube's colours are the mirror image of the usual ones" : "",
        `: \`${state}\``,
      ].join(""),
    ],
  },
};
