import { plainText } from "../../core/typed-text.js";
import { SITE } from "../notation/links.js";

const LINK = `(?<![\\w./@-])(?:https?://)?${SITE.source}/[^\\s<>|\`?]{0,40}\\?[^\\s<>|\`]+`;
const LINKS = new RegExp(`\\[[^[\\]]*\\]\\(<?${LINK}>?\\)|${LINK}`, "gi");

/** A message's links to sites that hold moves, and its plain text without them. */
export function apartFromLinks(content: string): { links: string[]; rest: string } {
  const plain = plainText(content);
  return { links: [...new Set(plain.match(LINKS)?.map(withoutSentenceEnd))], rest: plain.replace(LINKS, "\n\n") };
}

/** A link's own brackets come in pairs, and it never ends in a full stop. */
function withoutSentenceEnd(link: string): string {
  const end = link.search(/[.,!?;:*"]{1,9}$|$/);
  const isInBrackets = link.split(")").length > link.split("(").length;
  return isInBrackets ? link.slice(0, end).replace(/\)$/, "") : link.slice(0, end);
}
