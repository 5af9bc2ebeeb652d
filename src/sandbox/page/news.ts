import { byId } from "./dom.js";
import type { Scroller } from "./scroller.js";
import { words } from "./text.js";

/** Signs in the top bar, which lead up and down to new and updated messages until they have been seen. */
export class News {
  private readonly unseen = new Map<string, { article: HTMLElement; isNew: boolean }>();

  constructor(private readonly scroller: Scroller) {
    scroller.onMove(() => this.refresh());
  }

  add(id: string, article: HTMLElement, isNew: boolean): void {
    this.unseen.set(id, { article, isNew: isNew || this.unseen.get(id)?.isNew === true });
  }

  refresh(): void {
    for (const [id, { article }] of this.unseen) {
      if (!article.isConnected || !this.scroller.sideOf(article)) this.unseen.delete(id);
    }
    this.showSign("above");
    this.showSign("below");
  }

  private showSign(side: "above" | "below"): void {
    const waiting = [...this.unseen.values()].filter(({ article }) => this.scroller.sideOf(article) === side);
    const [first] = waiting.map(({ article }) => article).sort((a, b) => a.offsetTop - b.offsetTop);
    const newCount = waiting.filter(({ isNew }) => isNew).length;
    const sign = byId(`news-${side}`);
    sign.hidden = !first;
    sign.textContent = newCount > 0 ? words().newMessages(newCount) : words().updatedMessages(waiting.length);
    sign.onclick = () => {
      this.scroller.reveal(first);
      this.refresh();
    };
  }
}
