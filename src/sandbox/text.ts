import { languageOf, translated } from "../core/language.js";

const en = {
  botAway: {
    starting: "Not sent, because the bot was starting. Try again when it is online.",
    offline: "Not sent, because the bot was offline. Start it, then try again.",
  },
  emptyMessage: "The message is empty.",
  tooManyFiles: (most: number) => `A message takes at most ${most} files.`,
  messageGone: "The message has been deleted.",
  formExpired: "The form has expired.",
  noCommand: (name: string) => `There is no command ${name} here.`,
  buttonGone: "The message changed before that tap arrived, so it didn't count. Tap again.",
  menuChanged: "The menu has changed. Pick again.",
  option: (name: string, complaint: string) => `The option "${name}" ${complaint}.`,
  input: (label: string, complaint: string) => `"${label}" ${complaint}.`,
  required: "is required",
  oneOf: (choices: string[]) => `must be one of ${choices.join(", ")}`,
  text: "must be text",
  characters: (min: number, max: number) => `must have ${min} to ${max} characters`,
  wholeNumber: "must be a whole number",
  number: "must be a number",
  atLeast: (min: number) => `must be at least ${min}`,
  atMost: (max: number) => `must be at most ${max}`,
  boolean: "must be true or false",
  file: "must be a file",
  files: (min: number, max: number) => `takes ${min} to ${max} files`,
  unsupported: "has a type that the stand-in does not support",
  late: (ms: number) => `The application did not respond within ${ms} ms.`,
  silent: (ms: number) => `The application deferred, then was silent for ${ms} ms.`,
  closed: "The stand-in closed before the application answered.",
  notConnected: "The bot is not connected.",
  refused: (method: string, reason: string) => `A ${method} was refused: ${reason}`,
};

const zh: typeof en = {
  botAway: {
    starting: "没有发送：机器人当时正在启动。请等它上线后再试。",
    offline: "没有发送：机器人当时不在线。请先启动它，再试一次。",
  },
  emptyMessage: "消息是空的。",
  tooManyFiles: (most) => `一条消息最多带 ${most} 个文件。`,
  messageGone: "这条消息已被删除。",
  formExpired: "表单已过期。",
  noCommand: (name) => `这里没有 ${name} 这个命令。`,
  buttonGone: "点击送达前消息已经变了，所以没有生效。请再点一次。",
  menuChanged: "菜单已经变了，请重新选择。",
  option: (name, complaint) => `选项「${name}」${complaint}。`,
  input: (label, complaint) => `「${label}」${complaint}。`,
  required: "必须填写",
  oneOf: (choices) => `必须是以下之一：${choices.join("、")}`,
  text: "必须是文字",
  characters: (min, max) => `必须有 ${min} 到 ${max} 个字符`,
  wholeNumber: "必须是整数",
  number: "必须是数字",
  atLeast: (min) => `不能小于 ${min}`,
  atMost: (max) => `不能大于 ${max}`,
  boolean: "只能填「是」或「否」",
  file: "必须是文件",
  files: (min, max) => `需要 ${min} 到 ${max} 个文件`,
  unsupported: "的类型不受沙盒支持",
  late: (ms) => `应用没有在 ${ms} 毫秒内响应。`,
  silent: (ms) => `应用推迟了回复，之后 ${ms} 毫秒都没有动静。`,
  closed: "应用还没回复，沙盒就关闭了。",
  notConnected: "机器人未连接。",
  refused: (method, reason) => `一个 ${method} 请求被拒绝：${reason}`,
};

const wordsIn = translated({ en, zh });

/** The locale is for the names that the bot registered in several languages. */
export type Sentence = (words: typeof en, locale: string) => string;

/** Why a user's action came to nothing. `message` is in English, and the page asks for its user's language. */
export class Failure extends Error {
  readonly sentence: Sentence;

  /** A plain string is for a mistake that only a test can make. */
  constructor(reason: Sentence | string) {
    const sentence = typeof reason === "string" ? () => reason : reason;
    super(sentence(en, "en-US"));
    this.sentence = sentence;
  }

  messageIn(locale: string): string {
    return this.sentence(wordsIn(languageOf(locale)), locale);
  }
}
