import { RINGS, type Ring } from "../../src/compass/model/compass.js";
import { scan } from "../../src/compass/operations/scan.js";
import { doubtLines, notesOnClashingGroups, type Scanned } from "../../src/compass/operations/screenshots.js";
import { noteLines } from "../../src/core/report.js";
import type { Services } from "../../src/core/services.js";
import { type Reply, reply } from "../../src/discord/answer.js";
import { compassText } from "../../src/locales/index.js";
import type { Display } from "../shared/display.js";
import { subcommandFor } from "../shared/operation.js";
import { boardMessage } from "./board.js";
import { askForGroups, posterOf } from "./groups-question.js";
import { setupOf } from "./setup.js";
import { compassReply } from "./solution.js";

export const scanCommand = subcommandFor(scan, (values, display) => {
  const request = scan.check(values);
  return {
    kind: "slow",
    placement: display.placement,
    work: async (services) => scanReply(await scan.run(request, services), display, services),
  };
});

/** Where a screenshot was found in a message. */
interface Source {
  /** Who posted it, if that was someone else. */
  readonly posterId?: string;
  readonly notes?: readonly string[];
}

/** The answer where nothing is in doubt. Otherwise the question about the groups, or the board. */
export async function scanReply(
  scanned: Scanned,
  display: Display,
  services: Services,
  { posterId, notes = [] }: Source = {},
): Promise<Reply> {
  const { answer, uncertain, lit, groups } = scanned;
  const text = compassText(display.language);
  const poster = posterId === undefined ? undefined : posterOf(posterId);
  const lead = [...noteLines([...notes, ...notesOnClashingGroups(scanned, text)]), ...doubtLines(scanned, text)];
  if (answer) return compassReply(answer, display, { poster, lead }).work(services);
  const setup = setupOf(certainPartsOf(scanned), groups, display.spoiler, lit);
  // Anyone can read the rings off the screenshot, but only its poster can press Switch.
  const groupsComeFirst = uncertain.length === 0 || (poster !== undefined && groups.length === 0);
  return groupsComeFirst
    ? askForGroups(setup, display, { poster, lead })
    : reply("private", boardMessage(setup, text, lead));
}

function certainPartsOf({ rings, uncertain }: Scanned): Partial<Ring>[] {
  return RINGS.map((name, index) =>
    Object.fromEntries(
      Object.entries(rings[index]).filter(([part]) => !uncertain.some((value) => value === `${name}.${part}`)),
    ),
  );
}
