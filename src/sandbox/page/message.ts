import { attachments } from "./attachment.js";
import type { Catalogue } from "./catalogue.js";
import type { Act } from "./connection.js";
import { actionRows } from "./controls.js";
import { openPopup } from "./dialog.js";
import { element } from "./dom.js";
import { markdown } from "./markdown.js";
import type { MessageView } from "./protocol.js";

export interface Surroundings {
  catalogue: Catalogue;
  names: Record<string, string>;
  act: Act;
  dismiss(messageId: string): void;
}

export function messageElement(message: MessageView, surroundings: Surroundings): HTMLElement {
  const { author, isBot, loading, ephemeral, usage } = message;
  const { catalogue, names, act, dismiss } = surroundings;
  const apps = element("button", { className: "apps", ariaHasPopup: "menu" }, "Apps");
  const content = loading
    ? [element("span", { className: "thinking" }, `${author} is thinking…`)]
    : markdown(message.content, names);

  const article = element(
    "article",
    { className: ephemeral ? "ephemeral" : "", ariaLabel: `Message from ${author}` },
    usage && usageLine(usage, catalogue),
    element(
      "div",
      { className: isBot ? "avatar bot" : "avatar", ariaHidden: "true" },
      isBot ? author[0] : author.at(-1),
    ),
    element(
      "div",
      { className: "body" },
      element("header", {}, ...byline(message, catalogue.locale), catalogue.messageCommands.length > 0 && apps),
      element("div", { className: "content" }, ...content),
      ...attachments(message.attachments),
      ...actionRows(message, act),
      ephemeral && privateNote(() => dismiss(message.id)),
    ),
  );
  apps.onclick = () => {
    const { left, bottom } = apps.getBoundingClientRect();
    openApps(left, bottom, message.id, surroundings);
  };
  article.oncontextmenu = (event) => {
    // With text selected, the browser's own menu is needed for copying.
    if (!apps.isConnected || String(getSelection()) !== "") return;
    event.preventDefault();
    openApps(event.clientX, event.clientY, message.id, surroundings);
  };
  return article;
}

function byline({ author, isBot, time, edited }: MessageView, locale: string): (HTMLElement | false)[] {
  const clock = new Date(time).toLocaleTimeString(locale, { timeStyle: "short" });
  return [
    element("b", {}, author),
    isBot && element("span", { className: "badge" }, "APP"),
    element("time", { dateTime: time }, edited ? `${clock} (edited)` : clock),
  ];
}

function usageLine({ user, command, isSlash }: NonNullable<MessageView["usage"]>, catalogue: Catalogue): HTMLElement {
  const entries = isSlash ? catalogue.slashCommands : catalogue.messageCommands;
  const label = entries.find(({ name }) => name === command)?.label ?? command;
  const mention = element("span", { className: "mention" }, isSlash ? `/${label}` : label);
  return element("p", { className: "usage" }, element("b", {}, user), " used ", mention);
}

function privateNote(onclick: () => void): HTMLElement {
  return element(
    "p",
    { className: "private-note" },
    "Only you can see this • ",
    element("button", { onclick }, "Dismiss message"),
  );
}

function openApps(x: number, y: number, messageId: string, { catalogue, act }: Surroundings): void {
  const items = catalogue.messageCommands.map(({ name, label }) => {
    const onclick = (): void => {
      popup.close();
      act({ kind: "messageCommand", name, messageId });
    };
    return element("button", { role: "menuitem", onclick }, element("b", {}, label));
  });
  const popup = openPopup(
    x,
    y,
    "Apps",
    element("p", {}, "Apps"),
    element("div", { role: "menu", ariaLabel: "Apps" }, ...items),
  );
}
