import type { Forecast, ForecastLine, Outlook } from '../../../shared/contract/planner';
import { count, list, number, percent, roundGold } from '../../../shared/format';
import { byStep } from '../../../shared/outlook';
import { isFirePot } from '../../../shared/terms';
import { CP_PER, nearest } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { needsPowder } from '../loads';
import { lookOf } from '../look';
import type { ForecastFire, ForecastGun, LikeGuns } from './gunfire';
import { kindsOf, outlookOf, type SiegeTerms } from './outlook';
import type { Checkpoint } from './chain';
import type { Outlay } from './siege';
import type { Want } from './trials';

export interface SiegeQuestion extends SiegeTerms {
  title: string;
  /** As a sentence begins: `The gate`. */
  target: string;
  guns: ForecastGun[];
  /** The target is a ship. */
  afloat?: boolean;
  /** Some of the firearms stand on a ship. */
  aboard?: boolean;
}

const NO_OUTLAY: Outlay = { shots: 0, bursts: 0, powderLb: 0, cp: 0 };

function lineOf({ guns, fire }: LikeGuns, { shots, bursts, powderLb, cp }: Outlay = NO_OUTLAY): ForecastLine {
  const [{ spec, men }] = guns;
  const many = guns.length;
  return {
    name: many > 2 ? `${spec.gun.name} and ${number(many - 1)} like it` : list(guns.map((gun) => gun.spec.gun.name)),
    count: many,
    look: lookOf(spec),
    men,
    idle: fire.idle,
    reload: fire.reload,
    ...fire.nextShot(),
    shots: shots * many,
    bursts: bursts * many,
    powderLb: powderLb * many,
    cp: cp * many,
  };
}

/** Why no gun can do any harm, or null. */
export function whyHopeless(fires: readonly ForecastFire[]): string | null {
  if (fires.some(({ idle, halves }) => !idle && halves.length > 0)) return null;
  const reasons = new Set(fires.map(({ idle, harmless }) => idle ?? harmless));
  return reasons.size ? `every gun is ${[...reasons].join(' or ')}` : 'no gun is laid on it';
}

const WALLS = { fall: 'fall', stand: 'stand', breach: 'a breach' };
const SHIPS = { fall: 'sink', stand: 'float', breach: 'sinking her' };
const wordsFor = ({ afloat }: SiegeQuestion): typeof WALLS => (afloat ? SHIPS : WALLS);

function headlineOf(question: SiegeQuestion, outlook: Outlook, exact: boolean, powderless: boolean): string {
  const { step, first, median, ninety, breachedBy, cp } = outlook;
  const { fall, stand, breach } = wordsFor(question);
  const chance = breachedBy.at(-1) ?? 0;
  const end = byStep(step, first + breachedBy.length - 1);
  const cost = cp < CP_PER.gp ? 'less than a gold piece' : `about ${roundGold(cp)}`;
  const bill = cp > 0 ? `Powder and shot will cost ${cost}.` : powderless ? 'It takes no powder.' : '';
  const falls = (): string => {
    if (chance === 0) return `${exact ? 'cannot' : 'has next to no chance to'} ${fall} ${end}`;
    if (median === null) return `will probably ${stand}: the chance of ${breach} ${end} is ${percent(chance)}`;
    if (ninety === median) return `${fall}s ${byStep(step, median)}, nine times in ten or better`;
    const surer =
      ninety === null
        ? `but only ${percent(chance)} of the time ${end}`
        : `and nine times in ten ${byStep(step, ninety)}`;
    return `${fall}s ${byStep(step, median)} as often as not, ${surer}`;
  };
  return `${question.target} ${falls()}. ${bill}`.trim();
}

/** Below this chance of a gun falling silent, the magazine is likely to last. */
const LIKELY_TO_LAST = 0.25;

function magazineOf(want: Want | null | undefined, { step, first }: Outlook): Forecast['magazine'] {
  if (!want) return { verdict: 'sure', text: 'The magazine will last.' };
  if (want.atOnce) return { verdict: 'short', text: `The magazine will not serve the first volley: ${want.text}.` };
  const verdict = want.chance < LIKELY_TO_LAST ? 'likely' : want.chance < 0.5 ? 'doubtful' : 'short';
  const outcome = { likely: 'is likely to last', doubtful: 'is in doubt', short: 'is likely to run out' }[verdict];
  const often = percent(Math.max(0.01, nearest(want.chance, 100)));
  const when = step === 'day' ? `on day ${number(first + want.step)}` : `in round ${number(first + want.step)}`;
  return {
    verdict,
    text: `The magazine ${outcome}. It fails ${often} of the time, at the earliest ${when}, when ${want.text}. The odds count this.`,
  };
}

const isGun = ({ spec }: ForecastGun): boolean => !weaponKind(spec.pattern).engine;

function leftOut({ guns, ground, aboard }: SiegeQuestion): string {
  const some = (has: (gun: ForecastGun) => boolean, what: string): string[] => (guns.some(has) ? [what] : []);
  return `It leaves out ${list([
    'return fire',
    ...some(isGun, 'a change in the weather'),
    ...some(isGun, 'blasts on neighbouring guns'),
    ...some((gun) => !gun.supplied && needsPowder(gun.spec, gun.load), 'running out of powder or shot'),
    ...some((gun) => isGun(gun) && !!ground.bombardment, 'a gunsmith’s work at night'),
    ...some(({ load }) => load.shot === 'heated', 'fires set by heated shot'),
    ...some(({ load }) => isFirePot(load.shot), 'the spread of thrown fire'),
    ...some((gun) => isGun(gun) && gun.spec.rules.smoke.gathers.value, 'smoke'),
    ...some(({ spec }) => spec.rules.fussy.morale.value, 'a surrender'),
    ...(aboard ? ['mishaps aboard ship'] : []),
  ])}.`;
}

function methodOf({ guns, ground: { bombardment }, steps }: SiegeQuestion, trials: number | undefined): string {
  const counted = [
    ...(guns.some(isGun) ? ['flaws', 'wear', 'misfires'] : ['wear']),
    ...(bombardment ? [`up to ${count(bombardment.shots, 'shot')} a gun each day`] : []),
    ...(bombardment?.shoring ? [`up to ${count(bombardment.shoring, 'point')} shored up each night`] : []),
  ];
  const how = trials ? `Played out ${number(trials)} times` : 'Worked exactly';
  return `${how} over ${count(steps, bombardment ? 'day' : 'round')}, with ${list(counted)}.`;
}

export function forecast(question: SiegeQuestion, checkpoint: Checkpoint): Forecast {
  const { title, target, guns, ground } = question;
  const kinds = kindsOf(guns, ground);
  const { outlook, outlays, played } = outlookOf(kinds, question, checkpoint);
  const hopeless = whyHopeless(kinds.map(({ fire }) => fire));
  const powderless = !guns.some(({ spec, load }) => needsPowder(spec, load));
  const supplied = [...outlays.keys()].some((kind) => kind.guns.some((gun) => gun.supplied));
  return {
    ...outlook,
    title,
    headline: hopeless
      ? `${target} will not ${wordsFor(question).fall}: ${hopeless}.`
      : headlineOf(question, outlook, !played, powderless),
    hopeless: hopeless !== null,
    lines: kinds.map((kind) => lineOf(kind, outlays.get(kind))),
    magazine: hopeless || powderless || !supplied ? null : magazineOf(played?.want, outlook),
    leftOut: `${methodOf(question, played?.trials)} ${leftOut(question)}`,
  };
}
