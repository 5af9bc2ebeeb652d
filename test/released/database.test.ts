/** A database of each released schema, with the controls that were posted from it. Never make these files again. */

import { copyFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { restore } from "../../src/store/backup.js";
import { locationOf } from "../../src/store/location.js";
import { ADMIN, contestsForTest, DAY, enter, got, rowsIn, said } from "../support/contests.js";
import { databaseForTest, isPostgres } from "../support/database.js";

const FILE = fileURLToPath(new URL("0001-contests.db", import.meta.url));
const SOLUTION = "L B2 R2 D F' B' R U B U F2 D2 R2 B' L2 D2 F' U2 L2 B' Rw Rw'";

/** An SQLite host's file is opened where it lies. PostgreSQL gets it as a backup. */
async function opened() {
  const url = await databaseForTest();
  const location = locationOf(url);
  if (isPostgres) await restore(FILE, location, false);
  else {
    mkdirSync(dirname(location.file));
    copyFileSync(FILE, location.file);
  }
  const world = await contestsForTest(url);
  // Its second round is open.
  world.pass(Date.UTC(2026, 0, 12, 13) - Date.now());
  return world;
}

describe("the first schema", () => {
  it("has every result, solution and correction", async () => {
    const { admin } = await opened();
    const [{ bytes }] = (await got(admin.command("contest-admin export"))).attachments;
    const rows = new TextDecoder().decode(bytes).trim().split("\r\n").slice(1);
    expect(rows.map((row) => row.replace(/^Weekly,ID \d+,|ID \d+,/g, ""))).toEqual([
      "2,2026-01-19 12:00:01,2x2x2,1,User 1,3,4,4,4,5,3,4,,",
      "1,2026-01-12 12:00:01,2x2x2,1,用户 2 🧊,2,3,3,3,4,2,3,,",
      '1,2026-01-12 12:00:01,2x2x2,2,User 1,4.5,6.34,DNF,3.1,6.05,3.1,5.63,,"Corrected by Admin on 2026-01-05, from 4.50 6.34+ (DNF) (3.10) 4.05: A turn was left"',
      "1,2026-01-12 12:00:01,2x2x2,3,User 3,7,8,,,,7,,,",
      `1,2026-01-12 12:00:01,3x3x3 Fewest Moves,1,User 3,22,,,,,22,,${SOLUTION},`,
      "1,2026-01-12 12:00:01,3x3x3 Multi-Blind,1,用户 2 🧊,8 of 10 (54:03),,,,,8 of 10 (54:03),,,",
    ]);
  });

  it("goes on: it takes entries, makes the post that it owed, and repeats", async () => {
    const world = await opened();
    expect(await enter(world.member("User 3"), "4 5 5 5 6", { event: "222", round: 2 })).toContain("Place: **2** of 2");
    const elsewhere = world.standIn.user({ ...ADMIN, guildId: "900000000000000001" });
    await world.wait(7 * DAY);
    expect(world.postsIn(elsewhere).map(({ content }) => content.split("\n")[0])).toEqual([
      "**🏆 比赛 · 第 1 轮的成绩**",
    ]);
    const [podiums, next] = world.postsIn();
    expect([rowsIn(podiums.content), next.content.includes("Weekly · Round 3")]).toEqual([
      ["🥇 4.00 User 1", "🥈 5.00 User 3"],
      true,
    ]);
  });

  it("answers the controls that were posted with it", async () => {
    const { standIn, member } = await opened();
    const user = member("User 1", { permissions: ADMIN.permissions });
    const posted: [id: string, expected: RegExp, picked?: string][] = [
      ['1:te:E^"x!Oo"', /Round 1 has closed.*Round 2.*2x2x2: \*\*4\.00/s],
      ['1:tt:E^"x!Oo"!!!', /Overall · Weekly · Round 1.*4 pts\*\* 用户 2/s],
      ["1:tt:!V[.O[/PEa!", /Overall · Weekly · Round 1/],
      ["1:tt:#cc;W_yc!!!!", /22\*\* User 3.*Rw Rw'.*My best.*R' U' F/s],
      ['1:tt:/w\\~l]dT@QF"', /User 3, in \*\*22 moves/, member("User 3").id],
      ["1:tt:KeJ'Uc+liC\"", /5\.63\*\* User 1 ◀\n-# 4\.50 {2}6\.34\+/, "222"],
      ["1:te:i=%W?WN,", /2x2x2 · Weekly · Round 2.*Your entry: `\(3\.00\)/s, "222"],
      ["1:ts:c2agI%-H29", /Multi-Blind · Weekly · Round 2.*of 99/s],
      ["1:tr:eCYg5V.(!", /"value":"1\. 3\.00\\n2\. 4\.00/],
      ['1:tb:4wc>w53x"j"', /Personal bests of 用户 2.*8\/10 54:03/s, "333mbf"],
      ["1:tb:!", /Server records.*Single \*\*2\.00/s],
      ["1:tf:$", /Nothing was deleted/],
      ["1:tx:!", /Nothing was deleted/],
      ['1:tf:"', /I keep nothing about you now/],
      ['1:tx:"', /Erased/],
    ];
    for (const [custom_id, expected, value] of posted) {
      const control = value ? { type: 3, options: [{ label: "A", value }] } : { type: 2, style: 2, label: "A" };
      const components = [{ type: 1, components: [{ ...control, custom_id }] }];
      const message = standIn.rewrite(await got(user.command("compass help")), { components });
      const exchange = await (value ? user.select(message, 0, [value]) : user.press(message, "A"));
      expect(exchange.modal ? JSON.stringify(exchange.modal) : await said(exchange)).toMatch(expected);
    }
  });
});
