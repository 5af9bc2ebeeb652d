import type { Catalogue } from "./catalogue.js";
import { actionRows } from "./controls.js";
import { element, link, openPopup } from "./dom.js";
import { markdown, type Reader, spoiler } from "./markdown.js";
import type { Action, AttachmentView, MessageView } from "./protocol.js";
import { words } from "./text.js";

interface Surroundings {
  catalogue: Catalogue;
  reader: Reader;
  act(action: Action): Promise<void>;
  dismiss(): void;
}

export function messageElement(message: MessageView, surroundings: Surroundings): HTMLElement {
  const { author, isBot, loading, ephemeral, usage } = message;
  const { catalogue, reader, act, dismiss } = surroundings;
  const apps = element("button", { className: "apps", ariaHasPopup: "menu" }, words().apps);
  const content = loading
    ? [element("span", { className: "thinking" }, words().thinking(author))]
    : markdown(message.content, reader);
  const initial = /\d$/.exec(author)?.[0] ?? author[0];

  const article = element(
    "article",
    { className: ephemeral ? "ephemeral" : "", ariaLabel: words().messageFrom(author) },
    usage && usageLine(usage, catalogue),
    element("div", { className: isBot ? "avatar bot" : "avatar", ariaHidden: "true" }, initial),
    element(
      "div",
      {},
      element("header", {}, ...byline(message, catalogue.locale), catalogue.messageCommands.length > 0 && apps),
      element("div", { className: "content" }, ...content),
      ...attachments(message.attachments),
      ...actionRows(message, act),
      ephemeral && privateNote(dismiss),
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
    isBot && element("span", { className: "badge" }, words().badge),
    element("time", { dateTime: time }, edited ? words().edited(clock) : clock),
  ];
}

function usageLine({ user, name, isSlash }: NonNullable<MessageView["usage"]>, catalogue: Catalogue): HTMLElement {
  const entries = isSlash ? catalogue.slashCommands : catalogue.messageCommands;
  const label = entries.find((entry) => entry.name === name)?.label ?? name;
  const mention = element("span", { className: "mention" }, isSlash ? `/${label}` : label);
  return element("p", { className: "usage" }, element("b", {}, user), words().used, mention);
}

function privateNote(onclick: () => void): HTMLElement {
  const dismiss = element("button", { onclick }, words().dismiss);
  return element("p", { className: "private-note" }, `${words().onlyYou} • `, dismiss);
}

function openApps(x: number, y: number, messageId: string, { catalogue, act }: Surroundings): void {
  const items = catalogue.messageCommands.map(({ name, label }) => {
    const onclick = (): void => {
      popup.close();
      act({ kind: "messageCommand", name, messageId });
    };
    return element("button", { role: "menuitem", onclick }, element("b", {}, label));
  });
  const menu = element("div", { role: "menu", ariaLabel: words().apps }, ...items);
  const popup = openPopup(x, y, words().apps, menu);
}

/** The box into which Discord fits a picture on a desktop. */
const LARGEST = { width: 550, height: 350 };

/** A lone picture is shown whole. Several are cropped to the tiles of a mosaic, as on Discord. */
function attachments(files: AttachmentView[]): HTMLElement[] {
  const pictures = files.filter(({ picture }) => picture).map(attachment);
  const others = files.filter(({ picture }) => !picture).map(attachment);
  return [
    ...(pictures.length > 1 ? [element("div", { className: "mosaic" }, ...bandsOf(pictures))] : pictures),
    ...others,
  ];
}

/** Three and four have layouts of their own. Any other number makes rows of three, under the one or two left over. */
function bandsOf(tiles: HTMLElement[]): HTMLElement[] {
  const band = (layout: string, some: HTMLElement[]): HTMLElement => element("div", { className: layout }, ...some);
  if (tiles.length === 3) return [band("trio", tiles)];
  if (tiles.length === 4) return [band("quartet", tiles)];
  const leftOver = tiles.length % 3;
  return [
    band(leftOver === 1 ? "banner" : "pair", tiles.slice(0, leftOver)),
    band("squares", tiles.slice(leftOver)),
  ].filter((each) => each.hasChildNodes());
}

function attachment(view: AttachmentView): HTMLElement {
  const shown = view.picture ? picture(view, view.picture) : fileCard(view);
  return element("div", { className: "attachment" }, view.spoiler ? spoiler("file", shown) : shown);
}

function picture({ url, name, description }: AttachmentView, { width, height }: typeof LARGEST): HTMLElement {
  const scale = Math.min(1, LARGEST.width / width, LARGEST.height / height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return link(url, "", element("img", { src: url, alt: description ?? name, ...size }));
}

function fileCard({ url, name, size, preview }: AttachmentView): HTMLElement {
  const download = element("a", { href: url, download: name }, name);
  const caption = element("p", {}, download, element("span", {}, ` ${Math.ceil(size / 1024)} KB`));
  return element("div", { className: "file-card" }, preview !== undefined && element("pre", {}, preview), caption);
}
