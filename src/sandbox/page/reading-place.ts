import { byId } from "./dom.js";
import type { MessageView } from "./protocol.js";
import * as scroller from "./scroller.js";
import { words } from "./text.js";

export interface Drawn {
  message: MessageView;
  article: HTMLElement;
}

/** The channel's messages by id, oldest first. */
export type Drawing = Map<string, Drawn>;

/** An element before a change, and the one that replaces it. */
type Landmarks = [was: Element, is: Element];

/** Decides how the view scrolls after a change. It moves to a message that the user awaits, and points to any other. */
export class ReadingPlace {
  /** The message whose control was used last, and the row if it was a button. A new message clears it. */
  private inUse?: { id: string; row?: number };
  private readonly news = new News();

  noteUse({ id, rows }: MessageView, buttonId?: string): void {
    const isPressed = (control: object): boolean => "custom_id" in control && control.custom_id === buttonId;
    const row = rows.findIndex((controls) => controls.some(isPressed));
    this.inUse = { id, row: row < 0 ? undefined : row };
  }

  startAt(latest: HTMLElement | undefined): void {
    this.inUse = undefined;
    scroller.toEnd();
    if (latest) scroller.reveal(latest);
    this.news.refresh();
  }

  /** `apply` makes the change on the page. */
  follow(before: Drawing, after: Drawing, apply: () => void): void {
    const changed = [...after].filter(([id, { article }]) => article !== before.get(id)?.article);
    if (changed.some(([id]) => !before.has(id))) this.inUse = undefined;
    const heldRows = this.heldRows(before, after);
    const awaited = heldRows ? undefined : changed.find(([id]) => this.isAwaited(id, before.get(id)));
    const goBack = this.bookmark(heldRows ?? this.landmarks(before, after));
    apply();
    goBack();
    if (awaited) scroller.reveal(awaited[1].article);
    for (const [id, { article }] of changed) this.news.add(id, article, !before.has(id));
    this.news.refresh();
  }

  private isAwaited(id: string, old: Drawn | undefined): boolean {
    if (!old) return scroller.isAtEnd();
    if (id === this.inUse?.id) return scroller.showsPartOf(old.article);
    return scroller.isAtEnd() && !old.article.nextElementSibling;
  }

  /** Buttons that are tapped again and again stay under the finger, for as long as updates keep their row. */
  private heldRows(before: Drawing, after: Drawing): Landmarks | undefined {
    if (this.inUse?.row === undefined) return undefined;
    const { id, row } = this.inUse;
    const [was, is] = [before, after].map((drawing) => drawing.get(id)?.article.querySelectorAll(".action-row")[row]);
    return was && is && was !== is && scroller.showsPartOf(was) && isAlike(was, is) ? [was, is] : undefined;
  }

  /** The first message in sight, unless the view is at the end. */
  private landmarks(before: Drawing, after: Drawing): Landmarks | undefined {
    if (scroller.isAtEnd()) return undefined;
    for (const [id, { article }] of before) {
      const successor = after.get(id)?.article;
      if (successor && scroller.showsPartOf(article)) return [article, successor];
    }
    return undefined;
  }

  /** Returns a function that scrolls the new element to where the old one is now or, with neither, to the end. */
  private bookmark(landmarks: Landmarks | undefined): () => void {
    if (!landmarks) return () => scroller.toEnd();
    const [was, is] = landmarks;
    const { top } = was.getBoundingClientRect();
    return () => scroller.scrollBy(is.getBoundingClientRect().top - top);
  }
}

/** A button may change its own label when it is pressed, so one label in common is enough. */
function isAlike(was: Element, is: Element): boolean {
  return [...was.children].some(({ textContent }, index) => textContent === is.children[index]?.textContent);
}

/** Signs in the top bar, which lead up and down to new and updated messages until they have been seen. */
class News {
  private readonly unseen = new Map<string, { article: HTMLElement; isNew: boolean }>();

  constructor() {
    scroller.onMove(() => this.refresh());
  }

  add(id: string, article: HTMLElement, isNew: boolean): void {
    this.unseen.set(id, { article, isNew: isNew || this.unseen.get(id)?.isNew === true });
  }

  refresh(): void {
    for (const [id, { article }] of this.unseen) {
      if (!article.isConnected || !scroller.sideOf(article)) this.unseen.delete(id);
    }
    this.showSign("above");
    this.showSign("below");
  }

  private showSign(side: "above" | "below"): void {
    const waiting = [...this.unseen.values()].filter(({ article }) => scroller.sideOf(article) === side);
    const [first] = waiting.map(({ article }) => article).sort((a, b) => a.offsetTop - b.offsetTop);
    const newCount = waiting.filter(({ isNew }) => isNew).length;
    const sign = byId(`news-${side}`);
    sign.hidden = !first;
    sign.textContent = newCount > 0 ? words().newMessages(newCount) : words().updatedMessages(waiting.length);
    sign.onclick = () => {
      scroller.reveal(first);
      this.refresh();
    };
  }
}
