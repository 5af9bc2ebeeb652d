import { MOST_READINGS } from "../../../core/readings.js";
import { and, type QuestionWords, quote, type Sentences } from "../../../core/sentences.js";
import type { ChatDoubt, ChatMeaning } from "../../../cube/chat/questions.js";
import type { ChatNote } from "../../../cube/model/chat-notes.js";
import { cubeName } from "../../../cube/model/terms.js";
import { endsOf } from "../../../cube/text/excerpt.js";

export const chatNotes: Sentences<ChatNote, "code"> = {
  "left-out": ({ found }) => `The message also has ${and(found.map(quote))}, which I left out.`,
  "left-hidden": () => "The message has more moves under a spoiler, which I left out.",
  "left-pictures": () =>
    "I went by the message's moves, not its pictures. To read a cube from those, use `/cube scan`.",
  "size-mentioned": ({ size }) => `I took the size, ${cubeName(size)}, from the message.`,
};

export const chatQuestions: QuestionWords<ChatDoubt, ChatMeaning> = {
  doubts: {
    "moves-or-words": () => "I can't tell where the moves end and the words begin.",
    "one-or-more": () => "The moves in that message may be one sequence, or several.",
    "several-scrambles": ({ count }) =>
      `That message has ${count} scrambles.${count > MOST_READINGS ? " For a later one than these, copy it into a command." : ""}`,
    "several-cubes": () => "That message may describe more than one cube.",
    "size-mentioned": () => "That message mentions a size, which may be another cube's.",
    "partly-hidden": () => "Some of that message is under a spoiler.",
  },
  meanings: {
    "in-message": ({ state, moves, size }) => {
      const [short, long] = endsOf(moves ?? state ?? "");
      const cube = size ? `${cubeName(size)}: ` : "";
      if (!state) return [cube + short, `${cube}\`${long}\``];
      return moves
        ? [`Stickers, then ${short}`, `The stickers, and then \`${long}\``]
        : [`Stickers ${short}`, `Just the stickers \`${long}\``];
    },
    "of-size": ({ size }) => [cubeName(size), `The solve is on a ${cubeName(size)}.`],
    "under-spoiler": () => ["With the spoiler", "What is under the spoiler counts too. Only you see the answer."],
    "in-pictures": () => ["The pictures", "The cube in the message's pictures"],
  },
};
