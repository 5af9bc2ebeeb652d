import type { AdminText } from "../locales/index.js";

/** EX_CONFIG. A supervisor should not restart on it: nothing will change, and 1,000 logins a day reset the token. */
const EXIT_FOR_SETTINGS = 78;

/** Why the bot cannot run, as one sentence that tells the admin what to do. With `mayPass`, a restart may help. */
export class Fatal extends Error {
  readonly exitCode: number;

  constructor(
    readonly sentence: (admin: AdminText) => string,
    { mayPass = false }: { mayPass?: boolean } = {},
  ) {
    super("The bot cannot run");
    this.exitCode = mayPass ? 1 : EXIT_FOR_SETTINGS;
  }
}
