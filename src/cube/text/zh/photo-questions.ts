import type { QuestionWords } from "../../../core/sentences.js";
import type { PhotoDoubt, PhotoMeaning } from "../../photo/reading.js";

export const photoQuestions: QuestionWords<PhotoDoubt, PhotoMeaning> = {
  doubts: {
    mirror: ({ mayBeMirrored, mayBeSwapped }) => {
      if (!mayBeSwapped) return "照片可能是左右翻转的。";
      return `红色和橙色可能认反了${mayBeMirrored ? "，或者照片是左右翻转的" : ""}。`;
    },
  },
  meanings: {
    mirrored: ({ isMirrored, isSwapped, hasMirroredScheme, state }) => [
      `${isMirrored ? "照片翻转" : "照片未翻转"}${isSwapped ? "，红橙互换" : hasMirroredScheme ? "，镜像配色" : ""}`,
      [
        isMirrored ? "照片是左右翻转的（如前置摄像头所拍）" : "照片没有翻转",
        isSwapped ? "，红色和橙色认反了" : "",
        hasMirroredScheme ? "，魔方的配色是常见配色的镜像" : "",
        `：\`${state}\``,
      ].join(""),
    ],
  },
};
