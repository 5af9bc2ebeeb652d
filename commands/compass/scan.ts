import { RINGS, type Ring } from "../../src/compass/model/terms.js";
import { doubtLines, type Scanned, type ScanRequest, scan } from "../../src/compass/operations/scan.js";
import { compassText } from "../../src/compass/text/index.js";
import { requestFor } from "../../src/core/operation.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { reply, type SlowReply } from "../../src/discord/answer.js";
import type { MessageCommand } from "../define.js";
import { type Display, displayFor } from "../display.js";
import { subcommandFor } from "../operation.js";
import { boardMessage, setupOf } from "./board.js";
import { compassMessage } from "./solution.js";

export const scanCommand = subcommandFor(scan, (values, display) => scanReply(scan.check(values), display));

export const solveCompassCommand: MessageCommand = {
  name: (language) => compassText(language).messageCommand,
  example: { ...scan, example: { screenshot: "compass.png" } },
  run({ attachments }, context) {
    const screenshot = attachments.find(({ content_type }) => content_type?.startsWith("image/")) ?? attachments[0];
    if (!screenshot) throw new TurnwiseError({ code: "no-picture" });
    return scanReply(requestFor(scan, { screenshot }), displayFor({}, context));
  },
};

function scanReply(request: ScanRequest, display: Display): SlowReply {
  const { language, placement, spoiler } = display;
  const text = compassText(language);
  return {
    kind: "slow",
    placement,
    async work(services) {
      const scanned = await scan.run(request, services);
      const { answer, uncertain } = scanned;
      if (answer && uncertain.length === 0) return reply(placement, compassMessage(answer, display));
      const setup = setupOf(certainPartsOf(scanned), answer ? request.groups : [], spoiler);
      return reply("private", boardMessage(setup, text, doubtLines(scanned, text)));
    },
  };
}

function certainPartsOf({ rings, uncertain }: Scanned): Partial<Ring>[] {
  return RINGS.map((name, index) =>
    Object.fromEntries(
      Object.entries(rings[index]).filter(([part]) => !uncertain.some((value) => value === `${name}.${part}`)),
    ),
  );
}
