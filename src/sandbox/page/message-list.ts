import type { Catalogue } from "./catalogue.js";
import type { Act } from "./connection.js";
import { byId } from "./dom.js";
import { messageElement } from "./message.js";
import { type Action, type ChannelView, isSame, type MessageView } from "./protocol.js";
import { type Drawing, type Drawn, ReadingPlace } from "./reading-place.js";
import { words } from "./text.js";

export class MessageList {
  private readonly log = byId("messages");
  private readonly place = new ReadingPlace();
  private readonly dismissed = new Set<string>();
  private shown?: { channel: ChannelView; catalogue: Catalogue; drawing: Drawing };

  constructor(private readonly act: Act) {}

  show(channel: ChannelView, catalogue: Catalogue): void {
    // Every message shows something of the commands, so a change to those starts the list afresh.
    const before = isSame(catalogue, this.shown?.catalogue) ? this.shown?.drawing : undefined;
    const after: Drawing = new Map();
    for (const message of channel.messages.filter(({ id }) => !this.dismissed.has(id))) {
      // An unchanged message keeps its element, and with it revealed spoilers, running animations and the focus.
      const old = before?.get(message.id);
      after.set(message.id, old && isSame(old.message, message) ? old : this.draw(message, channel, catalogue));
    }
    this.shown = { channel, catalogue, drawing: after };
    if (before) this.place.follow(before, after, () => this.patch(before, after));
    else this.start([...after.values()].map(({ article }) => article));
  }

  clear(): void {
    this.shown = undefined;
    this.start([]);
  }

  private draw(message: MessageView, channel: ChannelView, catalogue: Catalogue): Drawn {
    const act = async (action: Action): Promise<void> => {
      this.place.noteUse(message, action.kind === "press" ? action.customId : undefined);
      // Once a form is open, the finger has left the button.
      if ((await this.act(action))?.form) this.place.noteUse(message);
    };
    const dismiss = (): void => {
      this.dismissed.add(message.id);
      if (this.shown) this.show(this.shown.channel, this.shown.catalogue);
    };
    const channels = { ...channel.channelNames, [channel.id]: words().channel };
    const reader = { locale: catalogue.locale, people: channel.names, channels };
    return { message, article: messageElement(message, { catalogue, reader, act, dismiss }) };
  }

  private start(articles: HTMLElement[]): void {
    this.log.replaceChildren(...articles);
    this.place.startAt(articles.at(-1));
  }

  private patch(before: Drawing, after: Drawing): void {
    for (const [id, { article }] of before) if (!after.has(id)) article.remove();
    for (const [id, { article }] of after) {
      const old = before.get(id)?.article;
      if (!old) this.log.append(article);
      else if (old !== article) replaceKeepingFocus(old, article);
    }
  }
}

function replaceKeepingFocus(old: HTMLElement, article: HTMLElement): void {
  const focused = old.querySelector(".action-row > :focus");
  old.replaceWith(article);
  const controls = [...article.querySelectorAll<HTMLElement>(".action-row > *")];
  controls.find(({ textContent }) => textContent === focused?.textContent)?.focus({ preventScroll: true });
}
