import { MOST_READINGS } from "../../../core/readings.js";
import { type QuestionWords, quote, type Sentences } from "../../../core/sentences.js";
import type { ChatDoubt, ChatMeaning } from "../../../cube/chat/questions.js";
import type { ChatNote } from "../../../cube/model/chat-notes.js";
import { cubeName } from "../../../cube/model/terms.js";
import { endsOf } from "../../../cube/text/excerpt.js";

export const chatNotes: Sentences<ChatNote, "code"> = {
  "left-out": ({ found }) => `这条消息里还有 ${found.map(quote).join("、")}，没有使用。`,
  "left-hidden": () => "这条消息的剧透遮罩下还有别的公式，没有使用。",
  "left-pictures": () => "这里依据的是消息里的公式，而不是图片。要从图片识别魔方，请用 `/魔方 识图`。",
  "size-mentioned": ({ size }) => `已按消息里提到的 ${cubeName(size)} 处理。`,
};

export const chatQuestions: QuestionWords<ChatDoubt, ChatMeaning> = {
  doubts: {
    "moves-or-words": () => "分不清哪些是公式、哪些是句子的一部分。",
    "one-or-more": () => "这条消息里的转动可能是一条公式，也可能是几条。",
    "several-scrambles": ({ count }) =>
      `这条消息里有 ${count} 条打乱。${count > MOST_READINGS ? "要用后面的，请把它复制到命令里。" : ""}`,
    "several-cubes": () => "这条消息说的可能不止一个魔方。",
    "size-mentioned": () => "这条消息提到了阶数，但说的可能是另一个魔方。",
    "partly-hidden": () => "这条消息有一部分在剧透遮罩下。",
  },
  meanings: {
    "in-message": ({ state, moves, size }) => {
      const [short, long] = endsOf(moves ?? state ?? "");
      const cube = size ? `${cubeName(size)}：` : "";
      if (!state) return [cube + short, `${cube}\`${long}\``];
      return moves
        ? [`色块，再转 ${short}`, `从这些色块开始，再转 \`${long}\``]
        : [`色块 ${short}`, `只用色块 \`${long}\``];
    },
    "of-size": ({ size }) => [cubeName(size), `这次还原的是 ${cubeName(size)}。`],
    "under-spoiler": () => ["连同遮罩下的", "遮罩下的内容也算。答案只有你能看到。"],
    "in-pictures": () => ["图片", "消息图片里的魔方"],
  },
};
