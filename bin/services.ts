import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunService } from "../src/cli/program.js";
import type { Language } from "../src/core/language.js";
import { TurnwiseError } from "../src/core/problem.js";
import type { Started } from "../src/discord/bot.js";
import { Fatal } from "../src/discord/fatal.js";
import type { Registration } from "../src/discord/register.js";
import { type Environment, loadEnvironment, readSettings, type Settings } from "../src/discord/settings.js";
import { type AdminText, discordText } from "../src/locales/index.js";
import { nameOf } from "../src/store/location.js";
import { exitCodeOf, runUntil, stopRequested } from "./running.js";
import type { BotConfig } from "./sandbox-bot.js";

export const runService: RunService = (service, { port, file, replace = false }, language) => {
  const { admin } = discordText(language);
  return exitCodeOf(admin, async () => {
    const environment = await loadEnvironment();
    const settings = service === "sandbox" ? undefined : readSettings(environment);
    if (settings && file !== undefined) await copyData(service === "restore", file, replace, settings, admin);
    else if (settings && service === "register") await uploadCommands(settings, admin);
    else if (settings && (service === "bot" || settings.token || settings.publicKey)) {
      await runUntil(stopRequested(), settings, (started, storage) => {
        console.log(linesOn(started, admin).join("\n"));
        storage.then((trouble) => trouble && console.log(admin.storage[trouble]));
      });
    } else await runSandbox(environment, port, language);
  });
};

async function uploadCommands(settings: Settings, admin: AdminText): Promise<void> {
  const [{ app }, { register }] = await Promise.all([
    import("../commands/index.js"),
    import("../src/discord/register.js"),
  ]);
  const registration = await register(app.definitions(), settings, true);
  console.log([admin.registered, ...installLines(registration, admin)].join("\n"));
}

async function copyData(
  isRestore: boolean,
  file: string,
  mayReplace: boolean,
  { database }: Settings,
  admin: AdminText,
): Promise<void> {
  if (!database) throw new Fatal(() => admin.storage.unnamed);
  const { backUp, restore, BackupRefused } = await import("../src/store/backup.js");
  const [words, name] = [admin.backup, nameOf(database)];
  try {
    const counts = await (isRestore ? restore(file, database, mayReplace) : backUp(database, file, mayReplace));
    console.log((isRestore ? words.restored : words.saved)(file, name, counts));
  } catch (error) {
    if (error instanceof BackupRefused) throw new Fatal(() => words.refused[error.trouble](file, name));
    if (error instanceof TurnwiseError) throw new Fatal(() => words.newer);
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Fatal(() => words.failed(message || String(code)), { mayPass: true });
  }
}

function linesOn({ registration, url }: Started, admin: AdminText): string[] {
  return [
    ...(registration ? [admin.online(registration.name), ...installLines(registration, admin)] : []),
    ...(url ? [admin.listening(url)] : []),
    ...(registration?.lacksEndpointUrl ? [admin.noEndpointUrl] : []),
  ];
}

function installLines({ inviteLink, accountLink, lacksUserInstall }: Registration, admin: AdminText): string[] {
  return [
    inviteLink ? admin.invite(inviteLink) : admin.noGuildInstall,
    ...(accountLink ? [admin.addToAccount(accountLink)] : []),
    ...(lacksUserInstall ? [admin.noUserInstall] : []),
  ];
}

/** The same bot, logged in to a stand-in. No Discord setting is read, so no real token or database is ever used here. */
async function runSandbox(environment: Environment, portFlag: string | undefined, language: Language): Promise<void> {
  const { admin } = discordText(language);
  const { LOG_LEVEL = "warn", PORT, PRIVACY_URL } = environment;
  const { port, ...settings } = readSettings({ LOG_LEVEL, PRIVACY_URL, PORT: portFlag ?? PORT });
  const stopped = stopRequested();
  const { BotProcess, startStandIn } = await import("../src/sandbox/index.js");
  const standIn = await startStandIn({ port }).catch(() => {
    throw new Fatal(() => admin.cannotListen(`127.0.0.1:${port}`), { mayPass: true });
  });
  const { token, apiUrl, pageUrl } = standIn;
  // Its database outlives a restart of its bot, but not the stand-in, whose messages go too.
  const folder = await mkdtemp(join(tmpdir(), "turnwise-sandbox-"));
  const database = { file: join(folder, "sandbox.db") };
  const config: BotConfig = { settings: { ...settings, token, apiUrl, database }, language };
  const bot = new BotProcess(new URL("sandbox-bot.js", import.meta.url), config);
  bot.on("died", (cause) => console.error(admin.sandboxBotEnded(cause)));
  standIn.chat.offerRestartOf(bot);
  try {
    const isStarted = await Promise.race([bot.restart().then(() => true), stopped.then(() => false)]);
    if (isStarted) console.log(admin.sandbox(pageUrl));
    await stopped;
  } finally {
    await bot.close();
    await standIn.close();
    await rm(folder, { recursive: true, force: true });
  }
}
