import type { TimeReport } from '../../../shared/contract/time';
import { coin, count, firstFew, number, weight } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import { GRADE } from '../../../shared/labels';
import { LIMITS } from '../../../shared/limits';
import type { LogEntry } from '../../../shared/model/log';
import { pounds } from '../../../shared/units';
import type { Drilled } from './drill';
import type { Passage, Span } from './passage';
import type { Rested } from './rest';
import { hasTokens } from '../../rules/mentions';

const MOST_NAMED = 4;
/** Two such lists, with their headings, must fit one log entry. */
const LIST_LENGTH = LIMITS.noteLength * 0.4;

/** A mention may come to a name as long as any. */
const lengthOf = (line: string): number => line.length + (hasTokens(line) ? LIMITS.nameLength : 0);

type MaybeLine = string | false;

function lines(maybe: MaybeLine[]): string[] {
  let room = LIST_LENGTH;
  const all = maybe.filter((line) => line !== false);
  const kept = all.filter((line) => (room -= lengthOf(line) + 3) >= 0);
  return kept.length < all.length ? [...kept, `And ${number(all.length - kept.length)} more.`] : kept;
}

function named(guns: { name: string }[]): string {
  return firstFew(
    guns.map(({ name }) => name),
    MOST_NAMED,
    'other',
  );
}

/** Crews that fared alike share a line. */
function drillLines(drills: Drilled[]): string[] {
  return [...groupBy(drills, ({ outcome }) => outcome)].map(
    ([outcome, crews]) => `The ${crews.length === 1 ? 'crew' : 'crews'} of ${named(crews)} ${outcome}.`,
  );
}

function restLines(rested: Rested[]): string[] {
  const outcome = ({ whole, healed }: Rested): string =>
    whole ? 'healed fully' : `healed ${count(healed, 'hit point')}`;
  return [...groupBy(rested, outcome)].map(([text, people]) => `${named(people)} ${text}.`);
}

const powderText = (amount: number): string => `${weight(pounds(amount))} of powder`;

/** What a passage would bring. It tells nothing that hangs on the dice. */
export function outlookOf({ work, neglected, drills, repairs, rested, powder, aged, regraded }: Passage): string[] {
  const learnt = drills.filter((drill) => drill.learnt).length;
  const share = (some: number, all: number, thing: string): string =>
    some === 0 ? `No ${thing}` : some === all ? count(all, thing) : `${number(some)} of ${count(all, thing)}`;
  const jobs = work.done.length + work.notDone.length;
  return lines([
    jobs > 0 && `${share(work.done.length, jobs, 'job')} in the workshop will be finished.`,
    neglected.length > 0 && `${named(neglected)} will still be due for service.`,
    drills.length > 0 && `${share(learnt, drills.length, 'crew')} at drill will become experienced.`,
    ...repairs.map(({ outlook }) => outlook),
    rested.length > 0 && `${named(rested)} will heal.`,
    powder.spoiled > 0 && `${powderText(powder.spoiled)} will spoil on the road.`,
    powder.dried > 0 && `${powderText(powder.dried)} will be dried.`,
    powder.damp > 0 && `${powderText(powder.damp)} will stay damp.`,
    aged > 0 && `${count(aged, 'gun')} will age.`,
    ...[...regraded].map(([grade, guns]) => `${named(guns)} will become ${GRADE[grade].toLowerCase()}.`),
  ]);
}

function listsOf(passage: Passage): Pick<TimeReport, 'done' | 'notDone'> {
  const { work, neglected, drills, rested, powder, aged, regraded } = passage;
  const drilled = (learnt: boolean): string[] => drillLines(drills.filter((drill) => drill.learnt === learnt));
  const repaired = (mended: boolean): string[] =>
    passage.repairs.flatMap((one) => (one.mended === mended ? one.text : []));
  // The single lines lead, so that a long queue of work cannot crowd them out.
  return {
    done: lines([
      powder.dried > 0 && `${powderText(powder.dried)} was dried.`,
      powder.spoiled > 0 && `${powderText(powder.spoiled)} spoiled on the road.`,
      aged > 0 && `${count(aged, 'gun')} aged.`,
      ...[...regraded].map(([grade, guns]) => `${named(guns)} became ${GRADE[grade].toLowerCase()}.`),
      ...repaired(true),
      ...restLines(rested),
      ...drilled(true),
      ...work.done,
      ...work.leisure,
    ]),
    notDone: lines([
      powder.damp > 0 && `${powderText(powder.damp)} is still damp: ${powder.whyDamp}.`,
      neglected.length > 0 &&
        `${named(neglected)} ${neglected.length > 1 ? 'are' : 'is'} still due for service: none was ordered.`,
      ...repaired(false),
      ...drilled(false),
      ...work.notDone,
    ]),
  };
}

export function reportOf(passage: Passage, { days, travelling }: Span, toDay: number): TimeReport {
  return {
    title: `${count(days, 'day')} ${travelling ? 'on the road' : 'passed'}, to day ${number(toDay)}`,
    expenses: passage.expenses,
    cp: passage.cp,
    ...listsOf(passage),
  };
}

/** The report as the log keeps it. The players learn nothing of a foe's work, nor of anyone's wounds but their own. */
export function entryOf(passage: Passage, report: TimeReport): Pick<LogEntry, 'text' | 'secret'> {
  const ofSide = (foes: boolean): Pick<Passage, 'drills' | 'repairs'> => ({
    drills: passage.drills.filter(({ foe }) => foe === foes),
    repairs: passage.repairs.filter(({ foe }) => foe === foes),
  });
  const rested = passage.rested.filter(({ playerCharacter }) => playerCharacter);
  const { done, notDone } = listsOf({ ...passage, ...ofSide(false), rested });
  const { drills, repairs } = ofSide(true);
  const section = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [`${heading}:`, ...items.map((item) => `– ${item}`)] : [];
  const opening = `${report.title}.${report.cp > 0 ? ` Wages and fees came to ${coin(report.cp)}.` : ''}`;
  return {
    text: [opening, ...section('Done', done), ...section('Not done', notDone)].join('\n'),
    secret: lines([...repairs.map(({ text }) => text), ...drillLines(drills)]).join(' ') || undefined,
  };
}
