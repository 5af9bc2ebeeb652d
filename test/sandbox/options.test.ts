import { PermissionFlagsBits as Permission } from "discord.js";
import { expect, test } from "vitest";
import { NotPossible } from "../../src/sandbox/index.js";
import { AWARD, complaint, register, setUp } from "./tiny-bot.js";

async function awarding() {
  const { standIn, bot } = await setUp();
  await register(standIn, [AWARD]);
  const sent = [];
  bot.client.ws.on("INTERACTION_CREATE", ({ data }) => sent.push(data));
  return { standIn, bot, sent, admin: standIn.user({ name: "Admin", permissions: Permission.ManageGuild }) };
}

test("people and channels arrive as ids, with what they resolve to", async () => {
  const { standIn, bot, sent, admin } = await awarding();
  const member = standIn.user({ name: "User 2" });
  const channel = standIn.channel("weekly", { type: "thread", locked: true, appPermissions: Permission.ViewChannel });
  await admin.command("award", { member, channel });

  expect(sent[0].options).toEqual([
    { name: "member", type: 6, value: member.id },
    { name: "channel", type: 7, value: channel.id },
  ]);
  expect(sent[0].resolved).toMatchObject({
    users: { [member.id]: { global_name: "User 2" } },
    members: { [member.id]: { permissions: member.member.permissions } },
    channels: {
      [channel.id]: {
        type: 11,
        permissions: admin.member.permissions,
        app_permissions: String(Permission.ViewChannel),
        parent_id: admin.channelId,
        thread_metadata: { locked: true },
      },
    },
  });
  const { options } = bot.seen[0];
  expect([options.getUser("member").id, options.getChannel("channel").name]).toEqual([member.id, "weekly"]);
});

test("someone from elsewhere is a user but no member", async () => {
  const { standIn, sent, admin } = await awarding();
  await admin.command("award", { member: standIn.user({ name: "User 2", guildId: "5" }) });
  expect(Object.keys(sent[0].resolved)).toEqual(["users"]);
});

test("the client offers only people, and this guild's channels of the right types", async () => {
  const { standIn, bot, admin } = await awarding();
  const deleted = standIn.channel("old");
  standIn.deleteChannel(deleted);
  const channels = [
    standIn.channel("ideas", { type: "forum" }),
    standIn.channel("far", { guildId: "5" }),
    deleted,
    admin,
  ];
  for (const values of [...channels.map((channel) => ({ channel })), { member: "User 2" }]) {
    await expect(admin.command("award", values)).rejects.toThrow(NotPossible);
  }
  expect(bot.seen).toEqual([]);
});

test("an unknown type of channel can't be registered", async () => {
  const { standIn } = await setUp();
  const options = [{ ...AWARD.options[1], channel_types: [99] }];
  const response = await register(standIn, [{ ...AWARD, options }]);
  expect(complaint(response)).toBe("0.options.0.channel_types.0 BASE_TYPE_CHOICES");
});
