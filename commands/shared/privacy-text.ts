import { translated } from "../../src/core/language.js";

const en = {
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

const zh: typeof en = {
  button: "隐私",
  heading: "隐私说明",
  facts: [
    "Turnwise 没有数据库，不保存关于你的任何记录。",
    "**收到什么**：只有你使用它时 Discord 发来的内容，即你的 ID、名字和语言，你输入或上传的内容，以及你操作的那条消息。",
    "**用来做什么**：只用来回复你，回复后几秒内就忘掉。你分享结果或提交解法时，消息里会有你的名字。回复的按钮和菜单里可能带有你输入的文字、色块的颜色或你的 ID 的校验值。",
    "**图片**：只在内存中读取，用完即丢弃，不保存、不转发，也不用于训练。",
    "**日志**：只记录命令、结果和耗时，不含 ID、名字或文字。",
    "**谁能看到**：除 Discord 外没有别人。只有你打开 Twizzle 链接时，该网站才会收到其中的公式。",
    "**如何删除**：在 Discord 里忽略或删除回复即可，你上传的文件也由 Discord 保存。此外没有任何留存。",
  ],
  askHost: "以上说明针对公开发布的 Turnwise。关于这个机器人的问题，请联系它的运营者。",
  seePolicy: "以上说明针对公开发布的 Turnwise。这个机器人的运营者另有隐私政策，见下方链接。",
  policy: "运营者的隐私政策",
};

export const privacyText = translated({ en, zh });
