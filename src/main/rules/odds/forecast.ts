import type { Forecast, ForecastLine, Outlook } from '../../../shared/contract/planner';
import { count, list, number, percent, roundGold } from '../../../shared/format';
import type { Stores } from '../../../shared/model/stores';
import { isFirePot } from '../../../shared/terms';
import { CP_PER } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { lookOf } from '../look';
import type { ForecastGun, Ground, ForecastFire } from './gunfire';
import { magazineOf } from './magazine';
import { kindsOf, outlookOf, type LikeGuns } from './outlook';
import type { Checkpoint, Outlay } from './siege';

export interface SiegeQuestion {
  title: string;
  /** As a sentence begins: `The gate`. */
  target: string;
  guns: ForecastGun[];
  ground: Ground;
  rounds: number;
  stores: Stores;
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

function headlineOf(target: string, outlook: Outlook, lastRound: number): string {
  const { median, ninety, breachedBy, cp } = outlook;
  const chance = breachedBy.at(-1) ?? 0;
  const end = `by round ${number(lastRound)}`;
  const cost = cp < CP_PER.gp ? 'less than a gold piece' : `about ${roundGold(cp)}`;
  const bill = cp > 0 ? `Powder and shot will cost ${cost}.` : 'It takes no powder.';
  if (chance === 0) return `${target} cannot fall ${end}. ${bill}`;
  if (median === null)
    return `${target} will probably stand: the chance of a breach ${end} is ${percent(chance)}. ${bill}`;
  if (ninety === median) return `${target} falls by round ${number(median)}, nine times in ten or better. ${bill}`;
  const surer =
    ninety === null
      ? `but only ${percent(chance)} of the time ${end}`
      : `and nine times in ten by round ${number(ninety)}`;
  return `${target} falls by round ${number(median)} as often as not, ${surer}. ${bill}`;
}

const isGun = ({ spec }: ForecastGun): boolean => !weaponKind(spec.pattern).engine;

function leftOut({ guns }: SiegeQuestion): string {
  const some = (has: (gun: ForecastGun) => boolean, what: string): string[] => (guns.some(has) ? [what] : []);
  return `It leaves out ${list([
    'return fire',
    ...some(isGun, 'a change in the weather'),
    ...some(isGun, 'blasts on neighbouring guns'),
    ...some((gun) => isGun(gun) || gun.load.shot === 'incendiary', 'running out of powder or shot'),
    ...some(({ load }) => load.shot === 'heated', 'fires set by heated shot'),
    ...some(({ load }) => isFirePot(load.shot), 'the spread of thrown fire'),
    ...some((gun) => isGun(gun) && gun.spec.rules.smoke.gathers.value, 'smoke'),
    ...some(({ spec }) => spec.rules.fussy.morale.value, 'a surrender'),
    ...some((gun) => isGun(gun) && gun.spec.rules.limits.atSea.value, 'mishaps aboard ship'),
  ])}.`;
}

export function forecast(question: SiegeQuestion, checkpoint: Checkpoint): Forecast {
  const { title, target, guns, ground, rounds, stores } = question;
  const kinds = kindsOf(guns, ground);
  const { outlook, outlays } = outlookOf(kinds, ground, rounds, checkpoint);
  const hopeless = whyHopeless(kinds.map(({ fire }) => fire));
  const lastRound = ground.round + rounds - 1;
  return {
    ...outlook,
    title,
    headline: hopeless ? `${target} will not fall: ${hopeless}.` : headlineOf(target, outlook, lastRound),
    hopeless: hopeless !== null,
    firstRound: ground.round,
    lines: kinds.map((kind) => lineOf(kind, outlays.get(kind))),
    magazine: hopeless ? null : magazineOf(stores, outlays, outlook.breachedBy, ground.round, checkpoint),
    leftOut: `Worked exactly over ${count(rounds, 'round')}, with ${guns.some(isGun) ? 'flaws, wear and misfires' : 'wear'}. ${leftOut(question)}`,
  };
}
