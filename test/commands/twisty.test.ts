/** The stepper, Play and I'm lost, on the cube and on a puzzle that is no cube. */

import { describe, expect, it } from "vitest";
import { below, list, oneOf, record } from "../../commands/shared/controls/codec.js";
import { button, buttonRows } from "../../commands/shared/controls/components.js";
import { walkControls } from "../../commands/shared/stepper/controls.js";
import { stepperHandlers } from "../../commands/shared/stepper/handlers.js";
import { stepperIdsFor } from "../../commands/shared/stepper/ids.js";
import { SIZES } from "../../src/cube/model/terms.js";
import { netPicture } from "../../src/cube/pictures/pictures.js";
import { flatWalk, stagedWalk } from "../../src/twisty/walk.js";
import { runCommand } from "../support/app.js";
import { controlsOf, named, use } from "../support/controls.js";
import { cubeAfter } from "../support/cubes.js";

describe("a dial of twelve hours", () => {
  const picture = (name: string) => ({ name, alt: name, draw: () => new Uint8Array() });
  const dial = {
    allows: () => true,
    apply: (hour, moves) => moves.reduce((at, { name }) => (at + (name === "+" ? 1 : 11)) % 12, hour),
    isSolved: (hour) => hour === 0,
    drawStep: (hour, next) => picture(`step-${hour}${next?.name ?? ""}`),
    drawNet: (hour) => picture(`net-${hour}`),
    animate: (_, { from, to }) => ({ name: `from-${from}-to-${to}`, alt: "", draw: async () => new Uint8Array() }),
    words: () => ({
      name: () => "Dial",
      hold: (hour) => `It shows ${hour}.`,
      gesture: ({ name }) => (name === "+" ? "Forwards." : "Backwards."),
      stage: (name) => name.toUpperCase(),
      netKey: "Its face.",
      animationKey: "It turns.",
    }),
  };
  const stepper = {
    twisty: dial,
    ids: stepperIdsFor(
      "dial",
      { short: "ds", long: "dl", player: "dy", lost: "dw" },
      {
        state: below(12),
        movesUpTo: (longest) => list(record({ name: oneOf(["+", "-"], 2) }), longest),
        stage: oneOf(["there", "back"], 2),
        palette: oneOf(["plain"], 1),
      },
    ),
    isSmall: () => true,
    waysOn: (hour) => [button("Set it", `set-${hour}`)],
  };
  const turns = (name: string, count: number) => Array(count).fill({ name });

  function post(walk) {
    const { stepThrough, play, menu } = walkControls(stepper, walk, { language: "en", spoiler: false });
    return { content: "", rows: [...buttonRows(stepThrough, play), ...menu] };
  }

  async function press(from, ...labels: string[]) {
    let message = from;
    for (const label of labels) {
      const { custom_id: customId } = named(message, label);
      const handler = stepperHandlers(stepper).find(({ prefix }) => customId.startsWith(prefix));
      const posted = { ...message, attachments: [], isPrivate: true };
      const answer = handler.run({ customId, values: [], message: posted, language: "en", user: { id: "1" } });
      ({ message } = answer.work ? await answer.work({}) : answer);
    }
    return message;
  }

  const short = post(flatWalk(10, turns("+", 2), "plain"));
  const parts = [
    { name: "there", moves: turns("+", 20) },
    { name: "back", moves: turns("-", 23) },
  ];
  const long = post(stagedWalk(3, parts, "plain"));

  it.each([
    [short, ["Step through"], /2 moves to go.*It shows 10/s, "step-10.png"],
    [short, ["Step through", "Next", "Next"], /Move 2 of 2 `\+`.*Forwards/s, "step-11+.png"],
    [short, ["Step through", "Last"], /Solved/, "step-0.png"],
    [short, ["Step through", "Next", "Next", "I'm lost"], /before move 2 of 2.*It shows 11.*Its face/s, "net-11.png"],
    [short, ["Play"], /Dial, 2 moves.*`\+ \+`.*It turns/s, "from-0-to-2.gif"],
    [long, ["Step through", "Last", "Back"], /Move 43 of 43.*Backwards.*Stage 2 of 2: BACK/s, "step-1-.png"],
    [long, ["Step through", "Last", "I'm lost"], /after the last move.*made every move/s, "net-0.png"],
    [long, ["Play", "Next"], /Stage 2 of 2: BACK.*It shows 11/s, "from-20-to-43.gif"],
  ])("is led through by the shared code: %#", async (message, labels, words, file) => {
    const { content, files } = await press(message, ...labels);
    expect([content, files.map(({ name }) => name)]).toEqual([expect.stringMatching(words), [file]]);
  });
});

describe("I'm lost", () => {
  async function lostAtThirdMove(name: string, options: object) {
    let { message } = await runCommand(name, options);
    for (const label of ["Step through", "Next", "Next", "Next"]) ({ message } = await use(message, label));
    return use(message, "I'm lost");
  }

  it.each(SIZES)("shows all of a %i-layer cube as it should be, and leads to an editor of that size", async (size) => {
    const { placement, message } = await lostAtThirdMove("cube turn", {
      moves: "R U F D",
      size,
      palette: "colourblind",
    });
    expect([placement, message.content]).toEqual(["private", expect.stringContaining("before move 3 of 4")]);
    expect(message.files[0].data).toEqual(netPicture({ cube: cubeAfter("R U", size) }, "colourblind"));
    expect(controlsOf(message).map(({ label }) => label)).toEqual(["Scan photos", "Tap the colours"]);
    expect((await use(message, "Scan photos")).kind).toBe("form");
    const blank = await runCommand("cube enter", { size, palette: "colourblind", private: true });
    expect((await use(message, "Tap the colours")).message).toEqual(blank.message);
  });

  it("works where the moves travel in the menu, and the stickers are no real cube", async () => {
    const state = "W".repeat(27) + "G".repeat(27);
    const { message } = await lostAtThirdMove("cube turn", { state, moves: "(R U)100" });
    expect(message.content).toContain("before move 3 of 200");
    expect((await use(message, "Tap the colours")).message.content).toContain("Face 1 of 6");
  });

  it("gives a compass's board as it should be, which solves it anew once a ring is corrected", async () => {
    const compass = { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw", groups: "usual" };
    const { placement, message } = await lostAtThirdMove("compass solve", compass);
    expect([placement, message.content]).toEqual(["private", expect.stringMatching(/in 3 presses.*should be by now/s)]);
    const outer = controlsOf(message).filter(({ options }) => options)[2].placeholder;
    const middle = controlsOf(message).filter(({ options }) => options)[1].placeholder;
    const corrected = (await use(message, outer, { option: / 1 o'clock, 2/ })).message;
    const atStart = (await use(corrected, middle, { option: /11 o'clock, 1/ })).message;
    expect(atStart.content).toContain("in 5 presses");
  });
});
