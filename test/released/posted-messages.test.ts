import { expect, it } from "vitest";
import { useControl } from "../support/app.js";

const pick = (...values: string[]) => ({ values });
const type = (fields: object) => ({ fields });

/** Controls as they were posted, with their menus' values and their forms' fields, and what each must still do. */
// biome-ignore format: one line for each control
const POSTED = [
  ["Step through", "1:cs:|:].nF<**3}n:<^UaJEBeuWoj!!!", {}, "private", /3 moves to go.*white centre on top/s],
  ["Next", "1:cs:@hOtL13K*0f62)0Q#n+L1~<jU`-\"", {}, "update", /Move 2 of 3 `U'`/],
  ["First", "1:cs:FOO;b+^#cWvU7kbEGCcNe~<1BGD!", {}, "update", /3 moves to go/],
  ["Back", "1:cs:r[~WW]HfuC?u4JIKdXGMK~k|z$h!", {}, "update", /Move 1 of 3 `F2`/],
  ["Last", "1:cs:pl]BCRDytA\\00tVlwA4=[tW%4TQ\"", {}, "update", /Solved!/],
  ["Share", "1:sh:", {}, "public", /Shared by User 1\nPosted/],
  ["a solve's size menu", "1:sz:PpU'!!", pick("2"), "update", /2x2x2 solved in 3 moves.*`R U F2`/s],
  ["a turn's size menu", "1:sz:ym!!!!", pick("5"), "update", /5x5x5 after 2 moves.*`R U`/s],
  ["a check's size menu", "1:sz:[e+^%!", pick("2"), "update", /2x2x2 ends solved.*`R`.*`L'`/s],
  ["the check form", "1:cf:&!", type({ scramble: "R", solution: "R'" }), "public", /4x4x4 ends solved/],
  ["Submit a solution", "1:ch:-qrlpy>L;8P\"", {}, "form", /Submit a solution/],
  ["its form", "1:ch:.qrlpy>L;8P\"", type({ solution: "B' L' D' F' U' R' (R U R' U')6" }), "public", /solved it in 30/],
  ["Hint", "1:ch:/qrlpy>L;8P\"", {}, "private", /Shortest cross: 4 moves/],
  ["Solution", "1:ch:0qrlpy>L;8P\"", {}, "private", /3x3x3 solved in 6 moves.*`B' L' D' F' U' R'`/s],
  ["the editor's red", "1:ed:>I.qd)2LX^DD'!!!", {}, "update", /front.*row 1, column 2/s],
  ["Undo", "1:ed:\"6;xKdi`AV.52i~#!!", {}, "update", /front.*row 1, column 1/s],
  ["the face menu", "1:ed:II.qd)2LX^DD'!!!", pick("L"), "update", /Face 4 of 6: left/],
  ["the sticker menu", "1:ed:JI.qd)2LX^DD'!!!", pick("10"), "update", /front.*row 2, column 1/s],
  ["Type faces", "1:ed:EI.qd)2LX^DD'!!!", {}, "form", /Type whole faces/],
  ["its form", "1:ed:FI.qd)2LX^DD'!!!", type({ faces: "GGGG RRRR" }), "update", /Face 3 of 6: back/],
  ["Solve, for a cross", "1:ed:DmgxT,AbI\"83F|WwctkY[y.`#7#!", {}, "public", /Shortest cross: 4.*`WGRWGROOBGBWGRBYYO/s],
  ["Solve, for an extended one", "1:ed:|#vgi}Uqcpv}u[^}f?#WO{U0~|#!", {}, "public", /Shortest extended cross: 4/],
  ["Fix in the editor", "1:ed:%lAVBxa]LQ(^7\"!!", {}, "update", /yellow-white-orange corner/],
  ["a compass's Step through", "1:ps:slgcZ\"!!", {}, "private", /5 presses to go/],
  ["its Next", "1:ps:eW`o\\AW!", {}, "update", /Press 1 of 5.*middle \+ outer/s],
  ["the groups menu", "1:pc:|2%!", pick("m", "o"), "update", /○●○ middle.*5 times.*○○● outer.*2 times/s],
  ["a correction", "1:pc:UKqc%", {}, "update", /Compass solved in 7 presses/],
  ["Edit", "1:bd:]cst9!", {}, "private", /Compass solved in 5 presses/],
  ["the board's outer ring", "1:bd:ncst9!", pick("9/1"), "update", /Outer: 9 o'clock, 1 dot, clockwise/],
  ["its middle direction", "1:bd:gcst9!", {}, "update", /Middle: 11 o'clock, 1 dot, anticlockwise/],
  ["its groups", "1:bd:`cst9!", pick("m", "o"), "update", /Compass solved in 7 presses/],
  ["its Share", "1:bd:acst9!", {}, "public", /Shared by User 1.*Compass solved in 5 presses/s],
  ["its Yes, always two", "1:bs:XZKQ!\"", {}, "update", /Compass solved in 5 presses/],
  ["the groups question's Yes", "1:pq:9ifg0!!", {}, "public", /Compass solved in 5 presses/],
  ["its No", "1:pq::ifg0!!", {}, "update", /Which lamps/],
  ["the help's More", "1:hp:CO!", {}, "update", /Every command/],
  ["its Privacy", "1:pv:", {}, "private", /no record of you/],
] as const;

it.each(POSTED)("still answers %s, %s", async (_, id, given, outcome, words) => {
  const { kind, placement, message, form } = await useControl(id, given);
  expect(placement ?? kind).toBe(outcome);
  expect(message?.content ?? form.title).toMatch(words);
});

it("still goes on from a question, whose buttons carry its call", async () => {
  const ids = [
    "1:rd:ttZ}u]x^powYHx:&J88yLeD*3Xf$S'Ec:85P:1Iw#A3[yX_UbS|L@7\"EN<PraHB=&1H3p$%<*~_p4:cmHJf!<9!!",
    "1:rd:$!",
    "1:rd:!!",
  ];
  const rows = [{ type: 1, components: ids.map((id) => ({ type: 2, custom_id: id })) }];
  expect(await Promise.all(ids.map((id) => useControl(id, { rows })))).toMatchObject([
    { placement: "public", message: { content: expect.stringContaining("`R' D R U2 R' D' R U2`") } },
    { placement: "public", message: { content: expect.stringContaining("`R' D R U2`") } },
    { placement: "private", message: { content: expect.stringContaining("`/cube turn moves:R' D R, U2`") } },
  ]);
});
