/** A drill's questions: a scramble to solve or a picture to name, and then its answer. */

import { randomInt } from "node:crypto";
import { ranked } from "../../../src/core/collections.js";
import type { Language } from "../../../src/core/language.js";
import { type Line, noteLines, smallLines, when } from "../../../src/core/report.js";
import type { Services } from "../../../src/core/services.js";
import { type Case, caseNamed, casesIn } from "../../../src/cube/cases/case.js";
import { groupsIn } from "../../../src/cube/cases/groups.js";
import { type Cube, gripOf } from "../../../src/cube/model/cube.js";
import type { Move } from "../../../src/cube/model/move.js";
import { forCopying, movesLine } from "../../../src/cube/operations/report-parts.js";
import { bestMovesOf, type Revealed, revealed, revealReport } from "../../../src/cube/operations/scramble/reveal.js";
import { requestForCase, scramble, scrambledCube } from "../../../src/cube/operations/scramble/scramble.js";
import { casePicture } from "../../../src/cube/pictures/case.js";
import { pictureOfNet, twistyCube } from "../../../src/cube/twisty.js";
import { type Answer, type Message, reply, slowReply } from "../../../src/discord/answer.js";
import type { Context, ControlUse } from "../../../src/discord/interaction.js";
import { cubeText, trainText } from "../../../src/locales/index.js";
import type { Store } from "../../../src/store/store.js";
import {
  cardsOf,
  cardsToBegin,
  type Drill,
  namesIn,
  recordReview,
  rememberDrill,
  stampOf,
} from "../../../src/training/drill/cards.js";
import { type Cards, type Mark, markOf, nextCase, stillToCome } from "../../../src/training/drill/schedule.js";
import { asLearner, ifStored, visitOf } from "../../../src/training/learners.js";
import { flatWalk, formatMoves } from "../../../src/twisty/walk.js";
import { cubeStepper } from "../../cube/stepper.js";
import { unknownControl } from "../../shared/controls/codec.js";
import { type Button, button, buttonRows, type Part, secondary } from "../../shared/controls/components.js";
import { type ControlHandler, onControl } from "../../shared/define.js";
import { placementOf, unshareable } from "../../shared/display.js";
import { messageOf } from "../../shared/message.js";
import { walkControls } from "../../shared/stepper/controls.js";
import { pickerControl, type QuestionState, questionControl } from "./ids.js";

type Question = Pick<QuestionState, "drill" | "scramble" | "stamp">;

const NAMES_TO_CHOOSE_FROM = 4;

/** Opens a drill, and remembers it for next time. */
export async function beginDrill(store: Store, drill: Drill, context: Context, services: Services): Promise<Message> {
  const visit = visitOf(context);
  store.checkNamed();
  const cards = (await ifStored(store, (db) => cardsToBegin(db, visit.learnerId, drill))) ?? new Map();
  // The scramble comes first, so that a busy worker can't swallow the one reply that says what is kept.
  const question = await nextQuestion(drill, cards, visit.time, services);
  const isNew = await asLearner(store, visit, async (db, isFirst) => {
    await rememberDrill(db, visit.learnerId, drill);
    return isFirst;
  });
  return questionMessage(question, cards, keptLines(isNew, context.language), context);
}

export function questionHandler(store: Store): ControlHandler {
  return onControl(questionControl, (state, use): Answer => {
    const { action, choice, drill } = state;
    const found = caseAskedBy(state);
    if (action === "reveal")
      return reply(placementOf(use), answerMessage(state, found, [], gradeButtons(state, use), use));

    const chosen = action === "choose" ? (casesIn(drill.set)[choice] ?? unknownControl()) : undefined;
    return slowReply(placementOf(use), (services) => gradedMessage(store, state, found, chosen, use, services));
  });
}

/** A wrong name gets the right one. Any other answer leads straight to the next question. */
async function gradedMessage(
  store: Store,
  state: QuestionState,
  found: Revealed,
  chosen: Case | undefined,
  use: ControlUse,
  services: Services,
): Promise<Message> {
  const { action, drill, stamp } = state;
  const [{ drill: words }, { name }] = [trainText(use.language), cubeText(use.language).cases];
  const visit = visitOf(use);
  const review = { name: found.case.name, knew: action === "knew" || chosen === found.case, stamp };
  const { card, cards, isNew } = await asLearner(store, visit, async (db, isNew) => ({
    isNew,
    card: await recordReview(db, visit, drill, review),
    cards: await cardsOf(db, visit.learnerId, drill.mode),
  }));
  const kept = keptLines(isNew, use.language);
  if (drill.mode === "name" && !review.knew) {
    const next = button(words.buttons.next, pickerControl.idFor({ action: "start", menu: 0, drill }), {
      primary: true,
    });
    const wrong = chosen ? [{ text: words.notThat(name(chosen)) }] : [];
    return answerMessage(state, found, [...kept, ...wrong], [next], use);
  }
  const shown = name(found.case);
  const outcome = !card ? words.answered(shown) : review.knew ? words.knew(shown, card.dueAt) : words.missed(shown);
  const next = await nextQuestion(drill, cards, visit.time, services);
  return questionMessage(next, cards, [...kept, ...smallLines([outcome])], use);
}

function keptLines(isNew: boolean, language: Language): Line[] {
  return noteLines(isNew ? [trainText(language).kept] : []);
}

async function nextQuestion(drill: Drill, cards: Cards, now: number, services: Services): Promise<Question> {
  const name = nextCase(namesIn(drill), cards, now, randomInt);
  const { scrambles } = await scramble.run(requestForCase(caseNamed(name) as Case, drill.palette), services);
  return { drill, scramble: scrambles[0], stamp: stampOf(cards.get(name)) };
}

/** The case is read off the scrambled cube, so that the answer is for the cube in the learner's hand. */
function caseAskedBy({ drill, scramble: moves }: Question): Revealed {
  const [first = unknownControl()] = drill.cases;
  const found = twistyCube.allows(cubeAfter(drill, []), moves) && revealed(cubeAfter(drill, moves), "ll", first);
  return found && drill.cases.includes(found.case) ? found : unknownControl();
}

function cubeAfter({ cases: [first], palette }: Drill, moves: readonly Move[]): Cube {
  return scrambledCube(requestForCase(first, palette), moves);
}

function idOf(question: Question, action: QuestionState["action"], choice = 0): string | undefined {
  return questionControl.idFor({ ...question, action, choice });
}

function questionMessage(
  question: Question,
  cards: Cards,
  opening: readonly Line[],
  { language, time }: Context,
): Message {
  const { drill } = question;
  const [text, { drill: words }] = [cubeText(language), trainText(language)];
  const { case: asked, held } = caseAskedBy(question);
  const names = namesIn(drill);
  const number = names.length - stillToCome(names, cards, time).length + 1;
  const count = (mark: Mark): number => names.filter((name) => markOf(cards.get(name), time) === mark).length;
  const isNaming = drill.mode === "name";
  const lines: Line[] = [
    ...opening,
    { text: words.heading(text.cases.setName(drill.set), number, names.length), style: "heading" },
    ...when(isNaming, { text: words.nameIt }),
    ...when(!isNaming, { text: "", code: formatMoves(question.scramble), name: "scramble" }),
    ...when(!isNaming, { text: words.solveIt(gripOf(cubeAfter(drill, [])), held.size) }),
    ...smallLines(isNaming ? [] : [words.goesOnFrom[drill.set] ?? []].flat()),
    { text: words.progress(count("learned"), count("due"), count("new")), style: "small" },
  ];
  const picture = isNaming
    ? { name: "case", alt: words.alt, draw: () => casePicture(asked, held, drill.palette, { hasArrows: false }) }
    : pictureOfNet({ cube: held }, drill.palette, text);
  const change = button(words.buttons.change, pickerControl.idFor({ action: "open", menu: 0, drill }));
  const controls = isNaming
    ? [
        ...nameRows(question, asked, language),
        ...buttonRows(button(words.buttons.unknown, idOf(question, "unknown")), change),
      ]
    : buttonRows(button(text.practice.buttons.reveal, idOf(question, "reveal"), { primary: true }), change);
  return messageOf({ lines, picture }, { language }, controls);
}

/** The wrong names are of the cases that look most alike, and they all stand in the set's order. */
function nameRows(question: Question, asked: Case, language: Language): Part[] {
  const { set, cases } = question.drill;
  const kin = groupsIn(set).find((group) => group.cases.includes(asked))?.cases ?? [];
  const likeness = (other: Case): number =>
    other === asked ? Infinity : 2 * Number(cases.includes(other)) + Number(kin.includes(other)) + Math.random();
  const offered = ranked(casesIn(set), likeness).slice(0, NAMES_TO_CHOOSE_FROM);
  const buttons = casesIn(set).flatMap((known, place) =>
    offered.includes(known) ? [button(cubeText(language).cases.name(known), idOf(question, "choose", place))] : [],
  );
  return [...buttonRows(...buttons.slice(0, 2)), ...buttonRows(...buttons.slice(2))];
}

function gradeButtons(question: Question, { language }: Context): Button[] {
  const { buttons } = trainText(language).drill;
  return [
    button(buttons.knew, idOf(question, "knew"), { emoji: "✅" }),
    button(buttons.missed, idOf(question, "missed"), { emoji: "❌" }),
  ];
}

function answerMessage(
  { drill, scramble: moves }: Question,
  found: Revealed,
  opening: readonly Line[],
  buttons: readonly Button[],
  use: ControlUse,
): Message {
  const text = cubeText(use.language);
  const { lines, picture } = revealReport(found, drill.palette, text);
  const stepper = walkControls(cubeStepper, flatWalk(found.held, bestMovesOf(found), drill.palette), unshareable(use));
  return messageOf(
    { lines: [...opening, ...lines, ...movesLine("scramble", moves, text).map(forCopying)], picture },
    use,
    [...buttonRows(...buttons), ...buttonRows(secondary(stepper.stepThrough)), ...stepper.menu],
  );
}
