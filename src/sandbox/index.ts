export { BotProcess } from "./chat/bot-process.js";
export { buttonsOf, menusOf } from "./client/controls.js";
export type { User } from "./client/user.js";
export type { Upload } from "./server/cdn.js";
export type { Exchange } from "./server/interaction.js";
export type { Message } from "./server/message.js";
export type { LoggedRequest } from "./server/request.js";
export { type StandIn, type StandInOptions, startStandIn } from "./stand-in.js";
export { NotPossible } from "./text.js";
