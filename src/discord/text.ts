import { translated } from "../core/language.js";

const en = {
  filesRefused: "I couldn't attach files here.",
  admin: {
    online: (name: string) => `Turnwise is online as ${name}.`,
    invite: (link: string) => `Invite it: ${link}`,
    listening: (address: string) => `Listening on ${address}`,
    registered: "The commands are registered.",
    sandbox: (address: string) => `The sandbox is running, with no connection to Discord. Open ${address}`,
    noToken:
      "DISCORD_TOKEN is not set: copy .env.example to .env and paste in the token from the Bot page of Discord's developer portal.",
    refusedToken:
      "Discord refused DISCORD_TOKEN: reset the token on the Bot page of the developer portal and paste the new one into .env.",
    refusedGuild: (link: string) =>
      `Discord refused DISCORD_GUILD_ID: check the id, or first invite the bot to that server with ${link}`,
    refusedShards:
      "Discord refused the shards: raise DISCORD_SHARD_COUNT, or remove it and DISCORD_SHARD_IDS to shard automatically.",
    closed: (code: number) =>
      `Discord closed the gateway for good with code ${code}: update Turnwise, then start it again.`,
    unreachable: (reason: string) =>
      `Could not reach Discord (${reason}): check the network and DISCORD_API_URL, then start again.`,
    cannotListen: (address: string) => `Cannot listen on ${address}: choose another port or host.`,
    noUserInstall:
      "Registered for servers only: enable User Install on the Installation page of the developer portal to allow the rest.",
    unreadableEnv: "Cannot read .env: make it a file that this user may read, or remove it.",
    badSetting: {
      DISCORD_TOKEN:
        "DISCORD_TOKEN holds characters that no token has: copy it again from the Bot page of the developer portal.",
      DISCORD_GUILD_ID:
        "DISCORD_GUILD_ID must be a server's numeric id: right-click the server in Developer Mode and copy it.",
      DISCORD_API_URL: "DISCORD_API_URL must be an http or https address that ends in /api: correct it or remove it.",
      DISCORD_PUBLIC_KEY:
        "DISCORD_PUBLIC_KEY must be 64 hexadecimal digits: copy it from General Information in the developer portal.",
      DISCORD_SHARD_COUNT:
        "DISCORD_SHARD_COUNT must be a whole number from 1: correct it, or remove it to shard automatically.",
      DISCORD_SHARD_IDS:
        "DISCORD_SHARD_IDS must list numbers below DISCORD_SHARD_COUNT, such as 0,1: set both or neither.",
      PORT: "PORT must be a number from 0 to 65535: correct it or remove it.",
      LOG_LEVEL: "LOG_LEVEL must be debug, info, warn, error or silent: correct it or remove it.",
    },
  },
};

const zh: typeof en = {
  filesRefused: "这里无法附上文件。",
  admin: {
    online: (name) => `Turnwise 已上线，名称为 ${name}。`,
    invite: (link) => `邀请链接：${link}`,
    listening: (address) => `正在监听 ${address}`,
    registered: "命令已注册。",
    sandbox: (address) => `沙盒已启动，未连接 Discord。请打开 ${address}`,
    noToken: "未设置 DISCORD_TOKEN：请把 .env.example 复制为 .env，并填入 Discord 开发者后台 Bot 页面的令牌。",
    refusedToken: "Discord 拒绝了 DISCORD_TOKEN：请在开发者后台的 Bot 页面重置令牌，并把新令牌填入 .env。",
    refusedGuild: (link) => `Discord 拒绝了 DISCORD_GUILD_ID：请检查 ID，或先用此链接把机器人邀请进该服务器 ${link}`,
    refusedShards: "Discord 拒绝了分片设置：请调大 DISCORD_SHARD_COUNT，或连同 DISCORD_SHARD_IDS 一起删除以自动分片。",
    closed: (code) => `Discord 以代码 ${code} 永久关闭了网关：请更新 Turnwise 后重新启动。`,
    unreachable: (reason) => `无法连接 Discord（${reason}）：请检查网络和 DISCORD_API_URL 后重新启动。`,
    cannotListen: (address) => `无法监听 ${address}：请换一个端口或地址。`,
    noUserInstall: "命令仅注册到服务器安装：如需用户安装，请在开发者后台的 Installation 页面启用 User Install。",
    unreadableEnv: "无法读取 .env：请确保它是当前用户可读的文件，或将其删除。",
    badSetting: {
      DISCORD_TOKEN: "DISCORD_TOKEN 含有令牌中不会出现的字符：请从开发者后台的 Bot 页面重新复制。",
      DISCORD_GUILD_ID: "DISCORD_GUILD_ID 必须是服务器的数字 ID：请在开发者模式下右键服务器并复制。",
      DISCORD_API_URL: "DISCORD_API_URL 必须是以 /api 结尾的 http 或 https 地址：请改正或删除。",
      DISCORD_PUBLIC_KEY: "DISCORD_PUBLIC_KEY 必须是 64 位十六进制数：请从开发者后台的 General Information 页面复制。",
      DISCORD_SHARD_COUNT: "DISCORD_SHARD_COUNT 必须是不小于 1 的整数：请改正，或删除以自动分片。",
      DISCORD_SHARD_IDS:
        "DISCORD_SHARD_IDS 必须列出小于 DISCORD_SHARD_COUNT 的编号，如 0,1：两项请同时设置或都不设置。",
      PORT: "PORT 必须是 0 到 65535 之间的数字：请改正或删除。",
      LOG_LEVEL: "LOG_LEVEL 必须是 debug、info、warn、error 或 silent：请改正或删除。",
    },
  },
};

export const discordText = translated({ en, zh });

/** What the admin is told. */
export type AdminText = typeof en.admin;
