import type { Locale } from "discord-api-types/v10";
import { LANGUAGES, translated } from "../../src/core/language.js";
import { and, label } from "../../src/core/sentences.js";

const en = {
  /** The Discord locales that get this language's command names. English is the default, so it needs none. */
  discordLocales: [] as `${Locale}`[],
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
};

const zh: typeof en = {
  discordLocales: ["zh-CN", "zh-TW"],
  options: {
    private: ["私密", "回复仅自己可见，并带有分享按钮"],
    spoiler: ["防剧透", "隐藏解法，点击后才显示"],
  },
  buttons: {
    stepThrough: "逐步演示",
    play: "播放",
    first: "开头",
    back: "上一步",
    next: "下一步",
    last: "结尾",
    share: "分享",
    reopen: "修改后重试",
    noneOfThese: "都不是",
  },
  mendIt: "那请修改后再发一次。",
  example: (command) => `例如：\`${command}\``,
  unexpected: "抱歉，我这边出错了。错误已记录，请再试一次。",
  attached: (file) => `内容太长，已作为附件 \`${file}\` 发送`,
  animation: "动画",
  tooLong: "内容太长，这条消息放不下",
  notSent: (what, reason) => `无法附上${what === "files" ? "文件" : "动画"}：${reason}。`,
  fileTroubles: {
    forbidden: "我在这里没有“添加附件”权限",
    "too-large": "超出了 Discord 在这里的大小限制",
    refused: "Discord 拒绝了上传",
    failing: "上传到 Discord 一直失败",
    "timed-out": "上传到 Discord 一直超时",
    slow: "我与 Discord 的连接现在太慢",
    restarting: "我正在重启",
    unfetched: "没能从 Discord 取得原文件",
  },
  notAnimated: "暂时无法生成动画，请稍后再试。",
  sharedBy: (name) => `由 ${name} 分享`,
  keptPrivate: "Discord 不允许我在这里公开发言，所以这条消息只有你能看到。",
  leftOut: (labels) => `内容太长，已省略${labels.map((name) => `“${name}”`).join("、")}。`,
  youTyped: "你输入的内容：",
};

export const chatText = translated({ en, zh });

/** For finding words in a message, which may have been posted in any language. */
export function inEveryLanguage(words: (text: typeof en) => string): string[] {
  return LANGUAGES.map((language) => words(chatText(language)));
}
