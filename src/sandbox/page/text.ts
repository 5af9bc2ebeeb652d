const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  title: "Turnwise sandbox",
  channel: "sandbox",
  user: "User",
  language: "Language",
  theme: "Theme",
  dark: "Dark",
  light: "Light",
  welcome: "Welcome to the sandbox",
  beforeSlash: "This stand-in for Discord runs on your computer. Type ",
  afterSlash: " to see the bot's commands.",

  online: "Online",
  starting: "Starting…",
  stopped: "Offline",
  restart: "Restart bot",
  start: "Start bot",
  botStarting: "The bot is starting afresh",
  botStopped: "The bot has stopped",
  messagesStay: "Its messages stay, and their buttons work as soon as it is online.",
  startAgain: "Press Start bot at the top. Its messages stay.",

  messages: "Messages",
  messageFrom: (author: string) => `Message from ${author}`,
  badge: "APP",
  apps: "Apps",
  used: " used ",
  thinking: (author: string) => `${author} is thinking…`,
  edited: (time: string) => `${time} (edited)`,
  onlyYou: "Only you can see this",
  dismiss: "Dismiss message",
  spoiler: "Spoiler",
  unknownUser: "unknown-user",
  makeSelection: "Make a selection",
  select: "Select",
  newMessages: (count: number) => counted(count, "new message"),
  updatedMessages: (count: number) => `${counted(count, "message")} updated`,

  message: "Message",
  placeholder: "Type / for commands",
  attach: "Attach a file",
  file: "File",
  remove: (name: string) => `Remove ${name}`,
  send: "Send",
  unsent: "Not sent. Tap to edit:",
  suggestions: "Suggestions",
  commands: "Commands",
  noMatch: "No command matches",
  optionHint: (name: string, description: string) => `${name}: ${description}`,
  required: (description: string) => `${description} (required)`,
  yes: "True",
  no: "False",

  cancel: "Cancel",
  submit: "Submit",
  browse: (most: number) => (most > 1 ? `Choose up to ${most} files` : "Choose a file"),
  fillIn: "Fill this in.",
  tooShort: (min: number, length: number) => `Type at least ${min} characters, not ${length}.`,
  fileCount: (min: number, max: number, count: number) =>
    `Choose ${min === max ? counted(max, "file") : `${min} to ${max} files`}, not ${count}.`,

  noCommand: "There is no such command.",
  tooManyFiles: (most: number) => `That is too many files: the command takes ${most}.`,
  unreadable: (name: string) => `${name} could not be read. Remove it and choose it again.`,
  noAnswer: "The application did not respond",
  notTaken: "The sandbox did not take that. Is it still running?",
  offline: "The connection to the sandbox is lost. Trying again…",
};

export type Words = typeof en;

const zh: Words = {
  title: "Turnwise 沙盒",
  channel: "沙盒",
  user: "用户",
  language: "语言",
  theme: "主题",
  dark: "深色",
  light: "浅色",
  welcome: "欢迎来到沙盒",
  beforeSlash: "这是在你的电脑上运行的模拟 Discord。输入 ",
  afterSlash: " 查看机器人的命令。",

  online: "在线",
  starting: "启动中…",
  stopped: "离线",
  restart: "重启机器人",
  start: "启动机器人",
  botStarting: "机器人正在重新启动",
  botStopped: "机器人已停止",
  messagesStay: "消息都会保留，它一上线，消息上的按钮就能继续使用。",
  startAgain: "请按顶部的「启动机器人」。消息都会保留。",

  messages: "消息列表",
  messageFrom: (author) => `来自 ${author} 的消息`,
  badge: "应用",
  apps: "应用",
  used: " 使用了 ",
  thinking: (author) => `${author} 正在思考…`,
  edited: (time) => `${time}（已编辑）`,
  onlyYou: "只有你能看到",
  dismiss: "忽略消息",
  spoiler: "剧透",
  unknownUser: "未知用户",
  makeSelection: "请选择",
  select: "选择",
  newMessages: (count) => `${count} 条新消息`,
  updatedMessages: (count) => `${count} 条消息有更新`,

  message: "消息",
  placeholder: "输入 / 查看命令",
  attach: "添加文件",
  file: "文件",
  remove: (name) => `移除 ${name}`,
  send: "发送",
  unsent: "未发送，点按可继续编辑：",
  suggestions: "建议",
  commands: "命令",
  noMatch: "没有匹配的命令",
  optionHint: (name, description) => `${name}：${description}`,
  required: (description) => `${description}（必填）`,
  yes: "是",
  no: "否",

  cancel: "取消",
  submit: "提交",
  browse: (most) => (most > 1 ? `选择文件（最多 ${most} 个）` : "选择文件"),
  fillIn: "请填写此项。",
  tooShort: (min, length) => `至少要 ${min} 个字符，现在只有 ${length} 个。`,
  fileCount: (min, max, count) => `请选择 ${min === max ? max : `${min} 到 ${max}`} 个文件，现在是 ${count} 个。`,

  noCommand: "没有这个命令。",
  tooManyFiles: (most) => `文件太多了：这个命令最多接受 ${most} 个。`,
  unreadable: (name) => `无法读取 ${name}，请移除后重新选择。`,
  noAnswer: "应用没有响应",
  notTaken: "沙盒没有收到。它还在运行吗？",
  offline: "与沙盒的连接已断开，正在重试…",
};

/** By the page's `lang`. */
export const WORDS: Record<string, Words> = { en, "zh-CN": zh };

/** Like the bot, the page reads Simplified Chinese for any Chinese locale, and English for all others. */
export function langOf(locale: string): string {
  return locale.startsWith("zh") ? "zh-CN" : "en";
}

export function words(): Words {
  return WORDS[document.documentElement.lang];
}
