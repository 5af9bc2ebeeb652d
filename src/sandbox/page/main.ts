import { catalogueOf } from "./catalogue.js";
import { Composer } from "./composer.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Forms } from "./form.js";
import { MessageList } from "./message-list.js";
import { type Action, type ChannelView, isSame, type Outcome } from "./protocol.js";
import { offerPeople, setting, showLabels } from "./settings.js";
import { clearNotice, markBusy, Problem, showBot, showNotice } from "./status.js";
import { offerLocales, words } from "./text.js";
import { keepTimestampsFresh } from "./timestamp.js";

offerPeople();
const user = setting("user", connect);
const language = setting("language", connect, offerLocales());
const theme = setting("theme", applyTheme);
let catalogue = catalogueOf({ id: "", commands: [], people: [] }, language.value);
let connection: Connection;
let stopWaiting: (() => void) | undefined;

const messages = new MessageList(act);
const composer = new Composer(() => catalogue, act);
const forms = new Forms(act, () => user.value);

/** The page is busy until the channel is on screen, or is known to be out of reach. */
function connect(): void {
  connection?.close();
  stopWaiting?.();
  showLabels();
  messages.clear();
  clearNotice();
  stopWaiting = markBusy();
  connection = new Connection({ name: user.value, locale: language.value }, showChannel, showLoss);
}

function showChannel(channel: ChannelView): void {
  showBot(channel.bot, () => act({ kind: "restart" }));
  const previous = catalogue;
  catalogue = catalogueOf(channel, language.value);
  messages.show(channel, catalogue);
  if (!isSame(catalogue, previous)) composer.refresh();
  stopWaiting?.();
}

function showLoss(): void {
  byId("bot").hidden = true;
  showNotice(new Problem(words().offline), byId("connection"));
  stopWaiting?.();
}

async function act(action: Action | Promise<Action>, report = showNotice): Promise<Outcome | undefined> {
  // As on Discord, suggestions that fail to load are simply missing.
  if ("kind" in action && action.kind === "autocomplete") return connection.send(action).catch(() => undefined);
  clearNotice();
  const [sender, name] = [connection, user.value];
  const done = markBusy();
  try {
    const outcome = await sender.send(await action);
    if (outcome.form && name === user.value) forms.open(outcome.form);
    return outcome;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    report(error);
    return undefined;
  } finally {
    done();
  }
}

function applyTheme(): void {
  document.documentElement.dataset.theme = theme.value;
}

applyTheme();
keepTimestampsFresh();
connect();
