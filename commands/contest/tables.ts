/** A page of an event's standings or of the overall table, in the one shape that the words and the picture take. */

import { totalsOf, withNames } from "../../src/contest/overall.js";
import { type StandingsRow, standingsFigure } from "../../src/contest/pictures/standings.js";
import { FEWEST_MOVES, isOpen, type Round } from "../../src/contest/rounds.js";
import { countOf, hasMedal, type Standing, standingOf, standingsIn } from "../../src/contest/standings.js";
import type { Language } from "../../src/core/language.js";
import type { Picture } from "../../src/core/report.js";
import { figurePicture } from "../../src/imaging/picture.js";
import { contestText } from "../../src/locales/index.js";
import type { Database } from "../../src/store/schema.js";
import type { EventId } from "../../src/wca/events.js";
import { formatResult } from "../../src/wca/results/attempts.js";
import { ranksByAverage, usualFormat } from "../../src/wca/results/formats.js";
import { DNF, NO_ATTEMPT } from "../../src/wca/results/scoring.js";
import { attemptsOf, resultOf } from "./parts.js";

export interface Row extends StandingsRow {
  readonly memberId: string;
  readonly solution?: string;
  /** What it is ranked by, for want of an average. */
  readonly single?: string;
}

export interface Table {
  readonly round: Round;
  /** Undefined for the overall table. */
  readonly event: EventId | undefined;
  readonly entrants: number;
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly Row[];
  /** The member's row, where it is on another page. */
  readonly own: Row | undefined;
}

export interface TableRequest {
  readonly round: Round;
  readonly event: EventId | undefined;
  readonly page: number;
  readonly memberId: string | undefined;
  readonly time: number;
  readonly language: Language;
}

/** A solution takes several lines of a phone. */
function rowsInAPage(event: EventId | undefined): number {
  return event === FEWEST_MOVES ? 5 : 10;
}

/** A page past the end is the last, since entries may have been removed. */
function paging(
  { event, page: wanted }: TableRequest,
  entrants: number,
): { page: number; pages: number; from: number; size: number } {
  const size = rowsInAPage(event);
  const pages = Math.max(Math.ceil(entrants / size), 1);
  const page = Math.min(wanted, pages - 1);
  return { page, pages, from: page * size, size };
}

export function tableFor(db: Database, request: TableRequest): Promise<Table> {
  return request.event ? eventTable(db, request, request.event) : overallTable(db, request);
}

async function eventTable(db: Database, request: TableRequest, event: EventId): Promise<Table> {
  const { round, memberId, time } = request;
  const entrants = await countOf(db, round, event);
  const { page, pages, from, size } = paging(request, entrants);
  const rowOf = (standing: Standing): Row => ({
    ...standing,
    // Once the round has closed, an average that was never finished is a DNF.
    result: resultOf({ ...standing, average: standing.average || (isOpen(round, time) ? NO_ATTEMPT : DNF) }),
    single:
      ranksByAverage(usualFormat(event)) && standing.average <= 0 ? formatResult(event, standing.best) : undefined,
    details: standing.attempts.length > 1 ? attemptsOf(event, standing) : [],
    medal: hasMedal(standing),
    isOwn: standing.memberId === memberId,
  });
  const rows = (await standingsIn(db, round, event, from, size)).map(rowOf);
  const own = memberId && !rows.some(({ isOwn }) => isOwn) ? await standingOf(db, round, event, memberId) : undefined;
  return { round, event, entrants, page, pages, rows, own: own && rowOf(own) };
}

async function overallTable(db: Database, request: TableRequest): Promise<Table> {
  const { round, memberId, time, language } = request;
  const words = contestText(language).standings;
  const totals = await totalsOf(db, round, time);
  const { page, pages, from, size } = paging(request, totals.length);
  const shown = totals.slice(from, from + size);
  const elsewhere = totals.filter((total) => total.memberId === memberId && !shown.includes(total));
  const rows = (await withNames(db, round.serverId, [...shown, ...elsewhere])).map((total) => ({
    ...total,
    result: words.total(total.points),
    details: [words.events(total.events)],
    medal: hasMedal({ position: total.position, best: total.points }),
    isOwn: total.memberId === memberId,
  }));
  return {
    round,
    event: undefined,
    entrants: totals.length,
    page,
    pages,
    rows: rows.slice(0, shown.length),
    own: rows[shown.length],
  };
}

export function pictureOf({ round, event, entrants, rows, own }: Table, language: Language): Picture | undefined {
  if (rows.length === 0) return undefined;
  const text = contestText(language);
  const title = round.title ?? text.untitled;
  const subtitle = text.standings.subtitle(round.number, event, entrants);
  const alt = text.standings.alt(`${title}, ${subtitle}`, [...rows, ...(own ? [own] : [])]);
  return figurePicture(
    { name: `${event ?? "overall"}-standings`, alt },
    standingsFigure({ title, subtitle, rows, own }),
  );
}
