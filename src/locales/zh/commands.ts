import type * as en from "../en/commands.js";

export const chat: typeof en.chat = {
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
  coveredAlt: { picture: "会透露解法的图片，已隐藏", animation: "解法的动画，已隐藏" },
};

export const privacy: typeof en.privacy = {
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

export const examples: typeof en.examples = {
  values: {
    name: "小鱼",
    photos: ["一个角.jpg", "对角.jpg"],
    inner: "9点 3 逆时针",
    middle: "11点 1 顺时针",
    outer: "1点 2 顺时针",
    groups: "常见",
    screenshot: "罗盘.png",
  },
  choice: (_value, name) => name,
};
