import { describe, expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { EVENT_IDS } from "../../src/wca/events.js";
import { labelsOf } from "../support/bot.js";
import {
  ADMIN,
  averaging,
  contestsForTest,
  DAY,
  deadlineOf,
  enter,
  got,
  MINUTE,
  rowsIn,
  said,
} from "../support/contests.js";

const scramblesIn = ({ content }) => [...content.matchAll(/^\d+\.\s*`+\n?([^`]+)`/gm)].map(([, moves]) => moves);
const isPrivate = ({ ephemeral }) => ephemeral;

describe("a member", () => {
  it("picks an event, gets its scrambles in private, and enters the results in one form", async () => {
    const world = await contestsForTest();
    const announcement = await world.start({ events: "222 pyram" });
    const [azure, blue] = [world.member("Azure"), world.member("Blue")];
    const sheetOf = async (user) => got(user.select(await got(user.press(announcement, "Enter")), 0, ["222"]));
    const [sheet, other] = await Promise.all([sheetOf(azure), sheetOf(blue)]);
    expect([isPrivate(sheet), sheet.attachments.length, new Set(scramblesIn(sheet)).size]).toEqual([true, 1, 5]);
    expect(scramblesIn(other)).toEqual(scramblesIn(sheet));
    expect(labelsOf(sheet)).not.toContain("Share");

    const saved = await got(
      azure.submit(await azure.press(sheet, "Enter results"), { results: "4,50\n6.34+\n3.10+2\nDNF(2.00)\n(4.05)" }),
    );
    expect(isPrivate(saved)).toBe(true);
    for (const words of [
      "`4.50  6.34+  5.10+  (DNF)  (4.05)`",
      "Average **5.31** · Best **4.05**",
      "Place: **1** of 1",
    ]) {
      expect(saved.content).toContain(words);
    }
    expect(await said(azure.press(announcement, "Enter"))).toMatch(/2x2x2: \*\*5\.31\*\*\n▫️ Pyraminx/);
  });

  it("can finish an entry later, and change it", async () => {
    const world = await contestsForTest();
    await world.start();
    const azure = world.member("Azure");
    const begun = await got(azure.command("contest enter", { results: "12.00 13.00" }));
    expect(begun.content).toContain("3 attempts to go");
    expect(await enter(azure, "14.00 15.00 16.00")).toContain("Average **14.00**");

    const form = await azure.press(begun, "Edit results");
    const { value } = form.modal.components[0].component;
    expect(value).toBe("1. 12.00\n2. 13.00\n3. 14.00\n4. 15.00\n5. 16.00");
    const changed = await said(azure.submit(form, { results: value.replace("14.00", "14.00+2") }));
    expect(changed).toContain("Average **14.67**");
    expect(changed).toContain("It was: `(12.00)  13.00  14.00  15.00  (16.00)`");
  });

  it("is asked about 1234, and nothing is saved until they answer", async () => {
    const world = await contestsForTest();
    await world.start();
    const azure = world.member("Azure");
    const question = await got(azure.command("contest enter", { event: "333", results: "1234 1300 1400 1500 1600" }));
    expect(question.content).toContain("Which do you mean?");
    expect(await said(azure.command("contest standings"))).toContain("Nobody has entered yet");
    expect(await said(azure.press(question, labelsOf(question)[0]))).toContain(
      "`(12.34)  13.00  14.00  15.00  (16.00)`",
    );
  });

  it("gets a refused form back with what was typed", async () => {
    const world = await contestsForTest();
    const azure = world.member("Azure");
    const sheet = await got(azure.press(await world.start({ events: "222" }), "Enter"));
    const refusal = await got(azure.submit(await azure.press(sheet, "Enter results"), { results: "4.50\n5.x0" }));
    const again = await azure.press(refusal, "Edit and try again");
    expect(again.modal.components[0].component.value).toBe("4.50\n5.x0");
    expect(await said(azure.submit(again, { results: "4.50\n5.20" }))).toContain("`4.50  5.20`");
  });

  it("hears of personal bests and server records, and only of those", async () => {
    const world = await contestsForTest();
    await world.start({ repeat: true, duration: "1d" });
    const [azure, blue] = [world.member("Azure"), world.member("Blue")];
    const marksIn = (content) => content.match(/(🏆|⭐).*/g) ?? [];
    await enter(azure, averaging(10));
    await enter(blue, averaging(20));
    await world.wait(DAY + MINUTE);
    expect(marksIn(await enter(azure, averaging(11)))).toEqual([]);
    expect(marksIn(await enter(blue, "8.00 15.00 15.00 15.00 16.00"))).toEqual([
      "🏆 Server record single: 8.00 (was 9.00)",
      "⭐ Personal best single: 8.00 (was 19.00)",
      "⭐ Personal best average: 15.00 (was 20.00)",
    ]);
    // A mistyped record is gone with its entry.
    expect(marksIn(await enter(blue, "19.00 25.00 25.00 25.00 26.00"))).toEqual([
      "⭐ Personal best single: 19.00 (tied)",
    ]);
    expect(await said(azure.command("contest records"))).toContain("Single **9.00** Azure");
  });

  it("gets all of every event's scrambles, and can enter each", { tags: "slow" }, async () => {
    const world = await contestsForTest();
    await world.start({ events: "all", title: "*".repeat(60) });
    const azure = world.member("Azure");
    const counts = { 666: 3, 777: 3, "444bf": 3, "555bf": 3, "333mbf": 99 };
    for (const event of EVENT_IDS.filter((id) => id !== "333fm")) {
      let page = await got(azure.command("contest enter", { event }));
      const scrambles = scramblesIn(page);
      while (page.components[0].components.some(({ label, disabled }) => label === "Next" && !disabled)) {
        page = await got(azure.press(page, "Next"));
        scrambles.push(...scramblesIn(page));
      }
      const count = counts[event] ?? 5;
      expect([event, new Set(scrambles).size]).toEqual([event, count]);
      const results =
        event === "333mbf"
          ? "8/10 54:03"
          : range(count)
              .map((index) => `1:0${index}.33`)
              .join(" ");
      expect(await enter(azure, results, { event })).toContain("Place: **1** of 1");
    }
  });
});

describe("an entry", () => {
  it("counts once when its interaction comes twice", async () => {
    const world = await contestsForTest();
    await world.start();
    const azure = world.member("Azure");
    const first = await azure.command("contest enter", { results: averaging(10) });
    await enter(azure, averaging(12));
    const [repeat] = await world.standIn.redeliver(first);
    expect(repeat.body.data.content).toContain("Average **12.00**");
    expect(rowsIn(await said(azure.command("contest standings")))).toEqual(["🥇 12.00 Azure ◀"]);
  });

  it("does not undo a later one that overtook it", async () => {
    const world = await contestsForTest();
    await world.start();
    const azure = world.member("Azure");
    world.standIn.skew(2 * MINUTE);
    await enter(azure, averaging(12));
    world.standIn.skew(-MINUTE);
    expect(await enter(azure, averaging(10))).toMatch(/A later change.*Average \*\*12\.00/s);
  });

  it("is late by its own time, though the bot's clock is behind", async () => {
    const world = await contestsForTest();
    await world.start({ duration: "1m" });
    world.standIn.skew(2 * MINUTE);
    const refusal = await enter(world.member("Azure"), averaging(10));
    expect(refusal).toContain("Round 1 has closed");
    expect(refusal).toContain(averaging(10));
  });

  it("is in time by its own time, though the round has been closed since", async () => {
    const world = await contestsForTest();
    const deadline = deadlineOf(await world.start({ duration: "1m", repeat: true }));
    await world.wait(deadline + 1000 - Date.now());
    world.pass(-1500);
    expect(await enter(world.member("Azure"), averaging(10))).toMatch(/Round 1.*Saved/s);
    await world.wait(5000);
    expect(rowsIn(world.postsIn()[1].content)).toEqual(["🥇 10.00 Azure"]);
  });

  it("for scrambles whose round has closed is not taken for the next round's", async () => {
    const world = await contestsForTest();
    const azure = world.member("Azure");
    const sheet = await got(azure.press(await world.start({ events: "222", duration: "1m", repeat: true }), "Enter"));
    const form = await azure.press(sheet, "Enter results");
    world.pass(1.1 * MINUTE);
    expect(await said(azure.submit(form, { results: averaging(5) }))).toContain("Round 1 has closed");
    const question = await got(azure.command("contest enter", { results: averaging(5) }));
    expect(question.content).toContain("Your last 2x2x2 scrambles were those of Contest · Round 1");
    expect(await said(azure.press(question, "1. Round 2, Contest"))).toMatch(/Round 2.*Saved/s);
  });

  it("that amends a closed round's is not taken for the next round's either", async () => {
    const world = await contestsForTest();
    const azure = world.member("Azure");
    await azure.press(await world.start({ events: "222", duration: "1m", repeat: true }), "Enter");
    await enter(azure, averaging(5), { event: "222" });
    world.pass(1.1 * MINUTE);
    expect(await enter(azure, `${averaging(5)}+`, { event: "222" })).toContain("Your last 2x2x2 scrambles");
    await azure.command("contest enter");
    expect(await enter(azure, averaging(6), { event: "222" })).toMatch(/Round 2.*Saved/s);
  });

  it("that was asked about stays with its round", async () => {
    const world = await contestsForTest();
    await world.start({ duration: "1m", repeat: true });
    const azure = world.member("Azure");
    const question = await got(azure.command("contest enter", { results: "1234" }));
    await world.wait(1.1 * MINUTE);
    expect(await said(azure.press(question, labelsOf(question)[0]))).toContain("Round 1 has closed");
  });
});

describe("with a daily contest beside a weekly one", () => {
  async function twoContests() {
    const world = await contestsForTest();
    await world.start({ events: "333 222", title: "Weekly" }, world.standIn.user({ ...ADMIN, channel: "weekly" }));
    await world.start({ title: "Daily", duration: "1d" }, world.standIn.user({ ...ADMIN, channel: "daily" }));
    return world;
  }

  it("an entry is for its channel's, or for the only one that has its event", async () => {
    const world = await twoContests();
    expect(await enter(world.member("Azure", { channel: "daily" }), averaging(10))).toContain("Daily · Round 1");
    expect(await enter(world.member("Azure", { channel: "weekly" }), averaging(11))).toContain("Weekly · Round 1");
    expect(await enter(world.member("Azure"), averaging(4), { event: "222" })).toContain("Weekly · Round 1");
    const channel = world.standIn.channel("daily");
    expect(rowsIn(await said(world.member("Blue").command("contest standings", { channel })))).toEqual([
      "🥇 10.00 Azure",
    ]);
    expect(await enter(world.member("Azure"), averaging(4), { event: "skewb" })).toContain(
      "Skewb is not in this round",
    );
  });

  it("and from elsewhere it gets a question", async () => {
    const world = await twoContests();
    const azure = world.member("Azure");
    const question = await got(azure.command("contest enter", { event: "333", results: averaging(10) }));
    expect(labelsOf(question)).toEqual(["1. Round 1, Daily", "2. Round 1, Weekly", "None of these"]);
    expect(await said(azure.press(question, "2. Round 1, Weekly"))).toMatch(/Weekly · Round 1.*Saved/s);
  });

  it("one for the other contest's scrambles gets a question, and overwrites nothing", async () => {
    const world = await twoContests();
    const [azure, inDaily, inWeekly] = [undefined, "daily", "weekly"].map((channel) =>
      world.member("Azure", { channel }),
    );
    await inDaily.command("contest enter", { event: "333", channel: world.standIn.channel("weekly") });
    const question = await got(inDaily.command("contest enter", { results: averaging(10) }));
    expect(labelsOf(question)).toEqual(["1. Round 1, Weekly", "2. Round 1, Daily", "None of these"]);
    await inDaily.press(question, "1. Round 1, Weekly");

    await inDaily.command("contest enter");
    await world.wait(DAY + MINUTE);
    expect(await enter(azure, averaging(20))).toMatch(/those of Daily · Round 1, which closed/);
    expect(rowsIn(await said(inWeekly.command("contest standings", { event: "333" })))).toEqual(["🥇 10.00 Azure ◀"]);
  });

  it("a contest that has ended does not hide the open one, which is not closed from elsewhere unasked", async () => {
    const world = await twoContests();
    await world.wait(2 * DAY + MINUTE);
    const inDaily = world.member("Azure", { channel: "daily" });
    expect(await said(inDaily.command("contest enter"))).toContain("Weekly · Round 1");
    expect(await said(inDaily.command("contest standings"))).toContain("Daily · Round 1");
    const question = await got(world.admin.command("contest-admin close"));
    expect(await enter(inDaily, averaging(10))).toMatch(/Weekly · Round 1.*Saved/s);
    expect(await said(world.admin.press(question, "1. Round 1, Weekly"))).toContain("is closed");
  });

  it("one that is too late for the daily does not go to the weekly", async () => {
    const world = await twoContests();
    await world.wait(DAY + MINUTE);
    expect(await enter(world.member("Azure", { channel: "daily" }), averaging(10))).toContain(
      "Daily · Round 1 has closed",
    );
  });
});

it.each([
  ["en-US", "/contest-admin start events:333 222 pyram 333fm duration:7d repeat:true"],
  ["zh-CN", "/比赛管理 开始 项目:三阶 二阶 金字塔 最少步 时长:7天 重复:true"],
])("the examples under refusals in %s work", async (locale, line) => {
  const world = await contestsForTest();
  const admin = world.standIn.user({ ...ADMIN, locale });
  expect(await said(admin.command("contest-admin start", { events: "feet" }))).toContain(line);
  const [events, duration] = line.split(/ ?\S+:/).slice(1);
  expect((await world.start({ events, duration }, admin)).content.match(/^- /gm)).toHaveLength(4);
  const results = /:([^:`]+)`$/.exec(await enter(admin, "oops"))[1];
  expect(await enter(admin, results)).toContain("**13.39**");
});
