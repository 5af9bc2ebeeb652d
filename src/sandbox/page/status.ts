import { byId, element } from "./dom.js";
import type { BotState } from "./protocol.js";
import { words } from "./text.js";

const tasks = new Set<symbol>();

/** Marks the message list as busy, until the function that it returns is first called. */
export function markBusy(): () => void {
  const task = Symbol();
  tasks.add(task);
  byId("messages").ariaBusy = "true";
  return () => {
    tasks.delete(task);
    byId("messages").ariaBusy = String(tasks.size > 0);
  };
}

/** What the user is told when an action comes to nothing. */
export class Problem extends Error {
  constructor(
    headline: string,
    readonly detail = "",
  ) {
    super(headline);
  }
}

export function showNotice({ message, detail }: Problem, place = byId("notice")): void {
  place.replaceChildren(element("b", {}, message), element("small", {}, detail));
}

export function clearNotice(place = byId("notice")): void {
  place.replaceChildren();
}

/** Shows the bot's state on the button that restarts it, and above the composer while it is away. */
export function showBot(state: BotState | undefined, restart: () => void): void {
  const text = words();
  const [button, notice] = [byId("bot"), byId("connection")];
  if (state === "starting") showNotice(new Problem(text.botStarting, text.messagesStay), notice);
  else if (state === "offline") showNotice(new Problem(text.botStopped, text.startAgain), notice);
  else clearNotice(notice);

  button.hidden = !state;
  if (!state) return;
  button.dataset.state = state;
  // A button that is really disabled would lose the focus.
  button.ariaDisabled = String(state === "starting");
  button.onclick = state === "starting" ? null : restart;
  const [now, offer] = state === "offline" ? [text.stopped, text.start] : [text[state], text.restart];
  // Replacing the words under a finger would lose its tap.
  if (button.textContent !== now + offer) button.replaceChildren(element("span", {}, now), element("b", {}, offer));
}
