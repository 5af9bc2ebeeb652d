import { byId } from "./dom.js";

/** How far from the end, in pixels, still counts as being there. */
const SLACK = 32;
const LINE_HEIGHT = 22;

/** The part of the channel that is on screen. */
export class Scroller {
  private readonly box = byId("scroller");
  private height = this.box.clientHeight;

  constructor() {
    // A keyboard, a notice or the suggestions must not push the latest message out of sight.
    new ResizeObserver(() => {
      if (this.isAtEnd) this.toEnd();
      this.height = this.box.clientHeight;
    }).observe(this.box);
  }

  /** It stays true between a shrinking of the box and the scroll that makes up for it. */
  get isAtEnd(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.box;
    return scrollHeight - scrollTop - Math.max(this.height, clientHeight) <= SLACK;
  }

  onMove(listener: () => void): void {
    this.box.addEventListener("scroll", listener);
    new ResizeObserver(listener).observe(this.box);
  }

  toEnd(): void {
    this.box.scrollTop = this.box.scrollHeight;
  }

  scrollBy(distance: number): void {
    this.box.scrollTop += distance;
  }

  /** Shows all of a message, or its start if it is taller than the screen. */
  reveal(article: HTMLElement): void {
    // A resize that is still pending must not scroll back to the end.
    this.height = this.box.clientHeight;
    const view = this.box.getBoundingClientRect();
    const { top, bottom } = article.getBoundingClientRect();
    this.scrollBy(Math.min(top - view.top, Math.max(bottom - view.bottom, 0)));
  }

  showsPartOf(part: Element): boolean {
    const view = this.box.getBoundingClientRect();
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > view.top && top < view.bottom;
  }

  /** Where a message's first line is, if it is out of sight. */
  sideOf(article: HTMLElement): "above" | "below" | undefined {
    const view = this.box.getBoundingClientRect();
    const { top } = (article.querySelector(".content") ?? article).getBoundingClientRect();
    if (top < view.top - 1) return "above";
    return top + LINE_HEIGHT > view.bottom ? "below" : undefined;
  }
}
