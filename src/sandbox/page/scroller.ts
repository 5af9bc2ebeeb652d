/** The part of the channel that is on screen. */

import { byId } from "./dom.js";

/** How far from the end, in pixels, still counts as being there. */
const SLACK = 32;
const LINE_HEIGHT = 22;

const box = byId("scroller");
/** The height of the box before any resize that is still pending. */
let height = box.clientHeight;

// A keyboard, a notice or the suggestions must not push the latest message out of sight.
new ResizeObserver(() => {
  if (isAtEnd()) toEnd();
  height = box.clientHeight;
}).observe(box);

/** It stays true between a shrinking of the box and the scroll that makes up for it. */
export function isAtEnd(): boolean {
  const { scrollHeight, scrollTop, clientHeight } = box;
  return scrollHeight - scrollTop - Math.max(height, clientHeight) <= SLACK;
}

export function onMove(listener: () => void): void {
  box.addEventListener("scroll", listener);
  new ResizeObserver(listener).observe(box);
}

export function toEnd(): void {
  box.scrollTop = box.scrollHeight;
}

export function scrollBy(distance: number): void {
  box.scrollTop += distance;
}

/** Shows all of a message, or its start if it is taller than the screen. */
export function reveal(article: HTMLElement): void {
  // A resize that is still pending must not scroll back to the end.
  height = box.clientHeight;
  const view = box.getBoundingClientRect();
  const { top, bottom } = article.getBoundingClientRect();
  scrollBy(Math.min(top - view.top, Math.max(bottom - view.bottom, 0)));
}

export function showsPartOf(part: Element): boolean {
  const view = box.getBoundingClientRect();
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > view.top && top < view.bottom;
}

/** Where a message's first line is, if it is out of sight. */
export function sideOf(article: HTMLElement): "above" | "below" | undefined {
  const view = box.getBoundingClientRect();
  const { top } = (article.querySelector(".content") ?? article).getBoundingClientRect();
  if (top < view.top - 1) return "above";
  return top + LINE_HEIGHT > view.bottom ? "below" : undefined;
}
