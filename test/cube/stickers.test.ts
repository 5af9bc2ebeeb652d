import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { applyMoves, isSolved } from "../../src/cube/model/cube.js";
import { cubeOf, slotsOf } from "../../src/cube/model/pieces.js";
import { ROTATIONS } from "../../src/cube/model/regrips.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { randomPieces } from "../../src/cube/scramblers/random-state.js";
import { diagnose } from "../../src/cube/stickers/diagnose.js";
import { COMMON_ORDERS } from "../../src/cube/stickers/layout.js";
import { formatState, readState } from "../../src/cube/stickers/state.js";
import { checkSolution, solveCube, TurnwiseError, turnCube } from "../../src/index.js";
import { coloursAfter, cubeAfter, faceletsAfter, refusalOf, SCRAMBLE } from "../support/cubes.js";
import { seeded } from "../support/random.js";
import { answersTo } from "../support/readings.js";

const CLEAN = "OBRBWOWRYOYRGYGYWGBRBOWG";
const spelled = (words: string[], between = "") =>
  [...CLEAN].map((letter) => words["WYROGB".indexOf(letter)]).join(between);

it.each([
  CLEAN.toLowerCase(),
  "OBRB WOWR YOYR GYGY WGBR BOWG",
  "OB/RB, WO/WR; YO-YR | GY.GY\r\nWGBR\tBOWG",
  `\`${CLEAN}\``,
  `\`\`\`\n${CLEAN}\n\`\`\``,
  JSON.stringify([...CLEAN]),
  spelled([..."ＷＹＲＯＧＢ"]),
  spelled([..."⬜🟨🟥🟧🟩🟦"]),
  spelled(["⬜\ufe0f", "🟨", "🟥", "🟧", "🟩", "🟦"], " "),
  spelled(["white_large", "yellow", "red", "orange", "green", "blue"].map((name) => `:${name}_square:`)),
  spelled([..."白黄红橙绿蓝"]),
  spelled([..."白黃紅橘綠藍"], "，"),
  spelled(["white", "yellow", "red", "orange", "green", "blue"], " "),
  "U: WGBR D: BOWG F: OBRB B: YOYR L: GYGY R: WOWR",
  "U WGBR D BOWG F OBRB B YOYR L GYGY R WOWR",
  "Up WGBR Down BOWG Front OBRB Back YOYR Left GYGY Right WOWR",
  "**Top face**: WGBR **D**: BOWG **F:** OBRB Back face: YOYR L: GYGY R: WOWR",
  '{"U":"WGBR","D":"BOWG","F":"OBRB","B":"YOYR","L":"GYGY","R":"WOWR"}',
  "White: WGBR Yellow: BOWG Green: OBRB Blue: YOYR Orange: GYGY Red: WOWR",
  "前橙蓝红蓝 右面白橙白红 后黄橙黄红 左绿黄绿黄 上白绿蓝红 下蓝橙白绿",
  [...CLEAN].join(":"),
  "top=wgbr\nfront=obrb\nright=wowr\nback=yoyr\nleft=gygy\nbottom=bowg",
  "前：橙蓝红蓝 右：白橙白红 后：黄橙黄红 左：绿黄绿黄 上：白绿蓝红 下：蓝橙白绿",
  "   WG\n   BR\nGY OB WO YO\nGY RB WR YR\n   BO\n   WG",
  "    +--+\n    |WG|\n    |BR|\n+--+--+--+--+\n|GY|OB|WO|YO|\n|GY|RB|WR|YR|\n    |BO|\n    |WG|",
  "⬛⬛⬜🟩\n⬛⬛🟦🟥\n🟩🟨🟧🟦⬜🟧🟨🟧\n🟩🟨🟥🟦⬜🟥🟨🟥\n⬛⬛🟦🟧\n⬛⬛⬜🟩",
  "   WG    BR GYOBWOYO GYRBWRYR    BO    WG",
])("reads %j as the clean string", async (state) => {
  expect((await turnCube({ state })).state).toBe(CLEAN);
});

it("answers in the letters and order that it was given", async () => {
  expect((await turnCube({ state: faceletsAfter("R U"), moves: "F" })).state).toBe(faceletsAfter("R U F"));
  const inOrder = (moves: string) => formatState(cubeAfter(moves), { letters: "WRGYOB", order: "ULFRBD" });
  expect((await turnCube({ state: inOrder("R U"), order: "u l f r b d", moves: "F" })).state).toBe(inOrder("R U F"));
});

it.each([
  [{ state: CLEAN.slice(1) }, "sticker-count", "23 stickers, but a 2x2x2 has 24"],
  [{ state: `${CLEAN.slice(1)}X` }, "bad-sticker", "`X` is not a sticker"],
  [{ state: `U${CLEAN.slice(1)}` }, "mixed-letters", "mix colours"],
  [{ state: "U: WWW D: YYYY F: GGGG B: BBBB L: OOOO R: RRRR" }, "bad-face", "top face (U) has 3 stickers"],
  [{ state: "U: WWWW U: YYYY" }, "repeated-face", "twice"],
  [{ state: "R U2 F'" }, "bad-sticker", "belongs in `scramble`"],
  [{ state: "221133224433114455556667" }, "bad-sticker", "`7` is not a sticker"],
  [
    { state: "OBRB WOW YOYRR GYGY WGBR BOWG" },
    "impossible-cube",
    "right face (R), number 2 of the six, has 3 stickers",
  ],
  [{ state: CLEAN, size: 3 }, "size-mismatch", "is a 2x2x2"],
  [{ state: CLEAN, order: "URF" }, "bad-order", "Name each face once"],
  [{ state: CLEAN.replace("O", "R") }, "impossible-cube", "five red, three orange"],
  [
    { state: CLEAN.replace("O", "R") },
    "impossible-cube",
    "red sticker on the front face, row 1, column 1, were orange",
  ],
  [
    { state: formatState(cubeAfter(SCRAMBLE), { letters: "WRGYOB", order: "URFDLB" }), order: "FRBLUD" },
    "impossible-cube",
    "order `URFDLB`",
  ],
  [
    { state: coloursAfter(SCRAMBLE).replace(/.{9}/, (face) => [...face].reverse().join("")) },
    "impossible-cube",
    "front face's entry turned a half",
  ],
])("refuses %j", async (options, code, cause) => {
  const error = await refusalOf(() => solveCube(options));
  expect(error.code).toBe(code);
  expect(error.message).toContain(cause);
});

describe("six other symbols", () => {
  const inSymbols = (state: string, letters: string, symbols: string) =>
    state.replace(/./g, (letter) => [...symbols][letters.indexOf(letter)]);

  it.each(["012345", "123456", "abcdef", "🍎🍌🍇🍓🍑🥝", "甲乙丙丁戊己", "+*-#.@"])(
    "%s are turned and given back",
    async (symbols) => {
      for (const size of [2, 3, 4, 5]) {
        const written = (moves: string) => inSymbols(coloursAfter(moves, size), "WRGYOB", symbols);
        expect((await turnCube({ state: written(SCRAMBLE), moves: "F" })).state).toBe(written(`${SCRAMBLE} F`));
      }
    },
  );

  it.each([
    [inSymbols(coloursAfter(SCRAMBLE), "WRGYOB", "351624"), "`FRBLUD`"],
    [inSymbols(faceletsAfter(SCRAMBLE), "URFDLB", "351624").replace(/.{9}/g, "$& "), "`URFDLB`"],
    [
      inSymbols(faceletsAfter(SCRAMBLE), "URFDLB", "351624").replace(
        /.{9}/g,
        (face, at) => `${"URFDLB"[at / 9]}: ${face}\n`,
      ),
      "blue.$",
    ],
  ])("in %j get the colours of their centres, and the reply says which", async (state, order) => {
    const { solution, notes } = await solveCube({ state });
    expect(isSolved(cubeAfter(`${SCRAMBLE} ${solution}`))).toBe(true);
    expect(notes[0]).toContain("`3` as white, `5` as red, `1` as green, `6` as yellow, `2` as orange and `4` as blue");
    expect(notes.at(-1)).toMatch(new RegExp(order));
  });

  it("leave the known colours as they are", async () => {
    const { notes } = await turnCube({ state: coloursAfter("x R").replaceAll("O", "P") });
    expect(notes[0]).toContain("`W` as white, `R` as red, `G` as green, `Y` as yellow, `P` as orange");
  });

  it("are explained beside an impossible cube's colours", async () => {
    const state = inSymbols(coloursAfter(SCRAMBLE), "WRGYOB", "123456").replace("2", "3");
    const { code, message } = await refusalOf(() => solveCube({ state }));
    expect(code).toBe("impossible-cube");
    expect(message).toContain("`2` as red");
  });
});

it.each([
  [coloursAfter(SCRAMBLE).match(/.{9}/g), " ", "back face (B), number 3 of the six, has 8"],
  [faceletsAfter(SCRAMBLE).match(/.{9}/g), ", ", "front face (F), number 3 of the six, has 8"],
  [coloursAfter(SCRAMBLE).match(/.{3}/g), " ", "front face (F), number 1 of the six, has 8"],
  [
    coloursAfter(SCRAMBLE)
      .match(/.{9}/g)
      .map((face) => [...face].join(" ")),
    "\n",
    "back face (B)",
  ],
])("names the short face among %j", async (groups, between, cause) => {
  const state = groups.with(2, groups[2].slice(1)).join(between);
  const { code, message } = await refusalOf(() => solveCube({ state }));
  expect(code).toBe("sticker-count");
  expect(message).toContain(cause);
});

it("turns stickers that are no cube, and says so", async () => {
  const { state, notes } = await turnCube({ state: "WWWWWWWWWWWWWWWWRRRRWWWW", moves: "x" });
  expect(state).toBe("WWWWWWWWRRRRWWWWWWWWWWWW");
  expect(notes[0]).toContain("not a real cube");
});

describe.each([2, 3])("size %i", (size) => {
  const random = seeded(size);
  const realCube = () => cubeOf(randomPieces(size, false, random), size);
  const faultsOf = (stickers: Uint8Array) => diagnose({ cube: { size, stickers } })?.faults;
  const slots = slotsOf(size);
  const moved = (stickers: Uint8Array, from: readonly number[], to: readonly number[]) => {
    const result = stickers.slice();
    for (const [index, facelet] of to.entries()) result[facelet] = stickers[from[index]];
    return result;
  };

  it("accepts every real cube, however it is held and whatever its scheme", () => {
    for (const _ of range(40)) {
      const colours = range(6);
      const scheme = range(6).map(() => colours.splice(random(colours.length), 1)[0]);
      const cube = { size, stickers: realCube().stickers.map((face) => scheme[face]) };
      for (const rotation of ROTATIONS)
        expect(diagnose(readState(formatState(applyMoves(cube, rotation))))).toBeUndefined();
    }
  });

  it("solves a Japanese cube held any way", async () => {
    const { state } = await turnCube({ size, moves: "R U F' D2 x y", palette: "japanese" });
    const { solution } = await solveCube({ state });
    expect(isSolved(applyMoves(readState(state).cube, parseMoves(solution, size)))).toBe(true);
  });

  it("names every single twist and flip, and its direction", () => {
    for (const { facelets } of slots) {
      for (const shift of range(facelets.length - 1).map((step) => step + 1)) {
        const stickers = moved(realCube().stickers, facelets, [...facelets.slice(shift), ...facelets.slice(0, shift)]);
        const fault =
          facelets.length === 3 ? { kind: "twisted-corner", clockwise: shift === 1 } : { kind: "flipped-edge" };
        expect(faultsOf(stickers)).toEqual([fault]);
      }
    }
  });

  it("names every single swap, which only a 3x3x3 notices", () => {
    for (const a of slots) {
      for (const b of slots.filter((other) => other !== a && other.faces.length === a.faces.length)) {
        const stickers = moved(realCube().stickers, [...a.facelets, ...b.facelets], [...b.facelets, ...a.facelets]);
        expect(faultsOf(stickers)).toEqual(size === 3 ? [{ kind: "swapped-pieces" }] : undefined);
      }
    }
  });

  it("finds and marks every single wrong sticker", () => {
    for (const facelet of range(6 * size * size)) {
      const { stickers } = realCube();
      const wrong = stickers.with(facelet, (stickers[facelet] + 1 + random(5)) % 6);
      const { suspects, repairs } = diagnose({ cube: { size, stickers: wrong } });
      expect(suspects).toContain(facelet);
      expect(repairs.some(({ kind }) => kind === "sticker")).toBe(true);
    }
  });
});

it("tells a wrong entry from a wrong assembly", async () => {
  const flipped = "GWGGGGGGGRRRRRRRRRBBBBBBBBBOOOOOOOOOWWWWWWWGWYYYYYYYYY";
  expect((await refusalOf(() => solveCube({ state: flipped }))).message).toMatch(/edge is flipped.*re-assembled/s);
  expect((await refusalOf(() => solveCube({ state: flipped.replace("W", "G") }))).message).not.toContain(
    "re-assembled",
  );
});

it("gives any string a result or a typed error", { tags: "slow" }, async () => {
  const stickers = (count: number) =>
    fc.string({ unit: fc.constantFrom(..."WYROGB"), minLength: count, maxLength: count });
  const likely = fc.string({ unit: fc.constantFrom(..."WYROGBUF: \n白🟥"), maxLength: 60 });
  const property = fc.asyncProperty(
    fc.oneof(stickers(24), stickers(54), stickers(96), likely, fc.string({ unit: "binary" })),
    (state) =>
      turnCube({ state }).then(
        (result) => result.notes.every((note) => !note.includes("undefined")),
        (error) => error instanceof TurnwiseError,
      ),
  );
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

describe("stickers that are real in another order of the faces", () => {
  it("are read in it, and the reply says so", async () => {
    const state = "WWWWWWWRRGGGOOGOOGRYYRGGRGGBBBYRRYRROOOWBBWBBYOOYYBYYB";
    expect(await solveCube({ state })).toMatchObject({
      solution: "F U' R'",
      notes: [expect.stringContaining("`ULFRBD`")],
    });
  });

  it.each(COMMON_ORDERS)("%s, are turned and written back in it", async (order) => {
    const written = (moves: string) => formatState(cubeAfter(moves), { letters: "WRGYOB", order });
    expect((await turnCube({ state: written(SCRAMBLE), moves: "R" })).state).toBe(written(`${SCRAMBLE} R`));
  });

  it("get a question where that is so in several", async () => {
    const state = formatState(cubeAfter("R2 L2", 3), { letters: "WRGYOB", order: "UDFBLR" });
    const answers = await answersTo(solveCube, { state });
    expect(answers.map(({ solution }) => solution.split(" ").sort().join(" "))).toContain("L2 R2");
  });
});

describe("stickers given as moves", () => {
  it.each([faceletsAfter("R U F"), faceletsAfter("R U F").replace(/.{9}/g, "$& "), coloursAfter("R U F")])(
    "%s are the cube",
    async (scramble) => {
      expect(await solveCube({ scramble })).toMatchObject({
        solution: "F' U' R'",
        notes: [expect.stringContaining("stickers")],
      });
    },
  );

  it.each([faceletsAfter("R U").replace("U", "D"), faceletsAfter("R U").slice(1)])(
    "%s get a question",
    async (scramble) => {
      const { code, problem } = await refusalOf(() => solveCube({ scramble }));
      expect(code).toBe("ambiguous");
      expect(problem.readings.map(({ options }) => options)).toEqual([
        { scramble: null, state: scramble },
        { scramble: [...scramble].join(" ") },
      ]);
    },
  );

  it("are refused by a check, which needs a scramble", async () => {
    const { message } = await refusalOf(() => checkSolution({ scramble: faceletsAfter("R U"), solution: "U' R'" }));
    expect(message).toContain("These are stickers");
  });

  it("are moves where each stands apart, or where there are stickers already", async () => {
    const letters = faceletsAfter("R U", 2);
    expect((await turnCube({ moves: [...letters].join(" ") })).moves).toHaveLength(47);
    expect((await turnCube({ moves: letters, state: CLEAN })).moves).toHaveLength(47);
  });
});

it("names and marks a face that was entered turned", async () => {
  const state = coloursAfter(SCRAMBLE).replace(/.{9}/, (face) => [...face].reverse().join(""));
  expect((await turnCube({ state, moves: "R" })).notes.join()).toContain("front face's entry turned a half");
  const { problem } = await refusalOf(() => solveCube({ state }));
  expect(problem.diagnosis.suspects).toEqual([18, 19, 20, 21, 22, 23, 24, 25, 26]);
});
