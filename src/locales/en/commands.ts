/** What every command says in Discord. */

import { label } from "../../core/sentences.js";
import { and } from "./grammar.js";

export const chat = {
  options: {
    private: label("private", "Show the reply only to you, with a button to share it"),
    spoiler: label("spoiler", "Hide the solution until it is tapped"),
  },
  buttons: {
    stepThrough: "Step through",
    play: "Play",
    first: "First",
    back: "Back",
    next: "Next",
    last: "Last",
    share: "Share",
    reopen: "Edit and try again",
    noneOfThese: "None of these",
  },
  mendIt: "Then please change it, and send it again.",
  example: (command: string) => `For example: \`${command}\``,
  unexpected: "Sorry, something went wrong on my side. It has been logged; please try again.",
  attached: (file: string) => `too long for a message, so it is attached as \`${file}\``,
  animation: "animation",
  tooLong: "too long for this message",
  notSent: (what: "animation" | "files", reason: string) =>
    `I couldn't attach ${what === "files" ? "files" : "the animation"}: ${reason}.`,
  fileTroubles: {
    forbidden: "I don't have the Attach Files permission here",
    "too-large": "Discord's size limit here is too low",
    refused: "Discord refused the upload",
    failing: "the upload to Discord kept failing",
    "timed-out": "the upload to Discord kept timing out",
    slow: "my connection to Discord is too slow right now",
    restarting: "I'm restarting",
    unfetched: "Discord didn't give me the originals",
  },
  notAnimated: "I couldn't make the animation just now. Try again in a moment.",
  sharedBy: (name: string) => `Shared by ${name}`,
  keptPrivate: "Discord won't let me post in public here, so only you can see this.",
  leftOut: (labels: readonly string[]) =>
    `This is too long for ${and(labels.map((name) => `“${name}”`))}, so ${labels.length === 1 ? "that is" : "those are"} left out.`,
  youTyped: "What you typed:",
  /** A screen reader says a file's description before its cover is lifted. */
  coveredAlt: {
    picture: "A hidden picture, which gives the solution away",
    animation: "A hidden animation of the solution",
  },
};

export const privacy = {
  button: "Privacy",
  heading: "Privacy",
  facts: [
    "Turnwise has no database, and keeps no record of you.",
    "**It gets** your id, name, language and input, and the message you use it on. It answers, and forgets them within seconds.",
    "**Replies** name you if you share or submit something. Their controls may hold your input or a checksum of your id.",
    "**Pictures** are never saved, passed on or used for training.",
    "**Logs** hold commands, outcomes and timings: no ids, names or text.",
    "**Only Discord** sees your data. A Twizzle link holds just the moves.",
    "**To delete** a reply or an upload, do so in Discord.",
  ],
  askHost: "This is Turnwise as published. For more, ask whoever hosts it.",
  seePolicy: "This is Turnwise as published. Its host's own policy is below.",
  policy: "Host's privacy policy",
};

/** How commands are written out in examples. */
export const examples = {
  /** By option: what takes the place of an example's value that has English words in it. */
  values: {} as Readonly<Record<string, string | readonly string[]>>,
  /** A choice's value is an English word, so other languages show its name. */
  choice: (value: string, _name: string) => value,
};
