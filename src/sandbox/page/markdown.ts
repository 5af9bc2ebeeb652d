import { type Child, element, link } from "./dom.js";
import { words } from "./text.js";
import { timestamp } from "./timestamp.js";

/** What it takes to show mentions and times. */
export interface Reader {
  locale: string;
  /** By id. */
  people: Record<string, string>;
  channels: Record<string, string>;
}

interface Scope extends Reader {
  /** Renders the text inside a match. */
  inner(text: string): Child[];
}

type Rule = [pattern: RegExp, build: (match: RegExpExecArray, scope: Scope) => Child];

const wrapIn =
  (tag: keyof HTMLElementTagNameMap): Rule[1] =>
  ([, text], { inner }) =>
    element(tag, {}, ...inner(text));

const mention = (text: string): Child => element("span", { className: "mention" }, text);

/** Discord's dialect. At each position the first rule that matches wins; those with `^` only at the start of a line. */
const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, escaped]) => escaped],
  [/```(?:[\w+.#-]+\n)?\n*(.+?)\n*```\n?/sy, ([, code]) => element("pre", {}, element("code", {}, code))],
  [/(`+)(.*?[^`])\1(?!`)/sy, ([, , code]) => element("code", {}, code)],
  [/^>>> (.+)/msy, wrapIn("blockquote")],
  [/(?:^> .*\n?)+/my, ([lines], { inner }) => element("blockquote", {}, ...inner(lines.replace(/^> /gm, "")))],
  [/^-# +(.+)\n?/my, wrapIn("small")],
  [/^# +(.+)\n?/my, wrapIn("h2")],
  [/^## +(.+)\n?/my, wrapIn("h3")],
  [/^### +(.+)\n?/my, wrapIn("h4")],
  [/(?:^ *[-*] +.+\n?)+/my, ([lines], scope) => element("ul", {}, ...listItems(lines, scope))],
  [
    /(?:^ *\d+\. +.+\n?)+/my,
    ([lines], scope) => element("ol", { start: Number.parseInt(lines, 10) }, ...listItems(lines, scope)),
  ],
  [/\|\|(.+?)\|\|/sy, ([, text], { inner }) => spoiler("text", ...inner(text))],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrapIn("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrapIn("u")],
  [/~~(.+?)~~/sy, wrapIn("s")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrapIn("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrapIn("em")],
  [
    /\[([^[\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, text, url], { inner }) => link(url, "", ...(text.includes("://") ? [text] : inner(text))),
  ],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, ([bare, url = bare]) => link(url, "", url)],
  [/<@!?(\d+)>/y, ([, id], { people }) => mention(`@${people[id] ?? words().unknownUser}`)],
  [/<#(\d+)>/y, ([, id], { channels }) => mention(`#${channels[id] ?? words().unknownChannel}`)],
  [/<(\/[^:<>]+):\d+>/y, ([, command]) => mention(command)],
  [
    /<t:(-?\d+)(?::([tTdDfFsSR]))?>/y,
    ([typed, seconds, style = "f"], { locale }) => timestamp(Number(seconds), style, locale) ?? typed,
  ],
];

export function markdown(text: string, reader: Reader = { locale: words().lang, people: {}, channels: {} }): Child[] {
  const scope: Scope = { ...reader, inner: (part) => markdown(part, reader) };
  const children: Child[] = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; ) {
    const found = ruleAt(text, at);
    if (!found) {
      at++;
      continue;
    }
    children.push(text.slice(plainFrom, at), found.build(found.match, scope));
    at += found.match[0].length;
    plainFrom = at;
  }
  return [...children, text.slice(plainFrom)];
}

function ruleAt(text: string, at: number): { match: RegExpExecArray; build: Rule[1] } | undefined {
  for (const [pattern, build] of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { match, build };
  }
  return undefined;
}

function listItems(lines: string, { inner }: Scope): HTMLElement[] {
  const items = lines.trimEnd().split("\n");
  return items.map((line) => element("li", {}, ...inner(line.replace(/^ *\S+ +/, ""))));
}

/** Hides its children from eyes, keyboards and screen readers until it is clicked. */
export function spoiler(kind: "text" | "file", ...children: Child[]): HTMLElement {
  const hidden = element("span", { inert: true, ariaHidden: "true" }, ...children);
  const cover = element(
    "span",
    { className: `spoiler ${kind} covered`, role: "button", ariaLabel: words().spoiler, tabIndex: 0 },
    hidden,
  );
  const reveal = (): void => {
    cover.classList.remove("covered");
    for (const attribute of ["role", "aria-label", "tabindex"]) cover.removeAttribute(attribute);
    Object.assign(hidden, { inert: false, ariaHidden: null });
  };
  cover.onclick = reveal;
  cover.onkeydown = (event) => {
    if (event.target !== cover || (event.key !== "Enter" && event.key !== " ")) return;
    // A space would also scroll the page.
    event.preventDefault();
    reveal();
  };
  return cover;
}
