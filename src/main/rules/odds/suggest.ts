import type { Suggestion, Suggestions } from '../../../shared/contract/planner';
import { count, roundGold } from '../../../shared/format';
import { figure, fullCrew } from '../figures';
import { lookOf } from '../look';
import { byDays, withShoring } from './by-days';
import { whyHopeless } from './forecast';
import { gunfireOf, type ForecastGun, type Ground } from './gunfire';
import type { Manning } from './manning';
import { kindsOf, outlookOf, roundReaching } from './outlook';
import { Search, type Found, type Terms } from './search';

/** A kind of gun that may be chosen. */
export interface GunOffer {
  gun: ForecastGun;
  /** Empty for the shop, which has any number. */
  gunIds: string[];
  priceCp: number;
  freeShots: number;
}

export interface SuggestQuestion extends Omit<Terms, 'points' | 'rounds'> {
  /** To the deadline: days for a bombardment, and otherwise rounds. */
  steps: number;
  offers: GunOffer[];
  /** Some kinds were left out to keep the question small. */
  partial: boolean;
  ground: Ground;
}

/** The smallest crew for each rate of fire. No gun is offered short-handed. */
function manningsOf(offers: readonly GunOffer[], ground: Ground): Manning[] {
  return offers.flatMap(({ gun, gunIds, priceCp, freeShots }, kind) => {
    const mannings: Manning[] = [];
    let slowest = Infinity;
    for (let men = figure(gun.spec, 'minCrew'); men <= fullCrew(gun.spec); men++) {
      const fire = gunfireOf({ ...gun, men }, ground);
      if (fire.idle || fire.halves.length === 0 || fire.reload === null || fire.reload >= slowest) continue;
      slowest = fire.reload;
      const stepped = ground.bombardment ? byDays(fire, gun.spec.rules) : fire;
      mannings.push({ kind, stock: gunIds.length || Infinity, men, priceCp, freeShots, fire: stepped });
    }
    return mannings;
  });
}

function suggestionOf(found: Found, mannings: Manning[], { offers, ground, steps }: SuggestQuestion): Suggestion {
  const { picks, men, priceCp, powderCp } = found;
  const unused = offers.map(({ gunIds }) => [...gunIds]);
  const guns = [...new Set(picks)].map((pick) => {
    const { kind, men } = mannings[pick] as Manning;
    const { spec } = (offers[kind] as GunOffer).gun;
    const many = picks.filter((other) => other === pick).length;
    const gunIds = unused[kind]?.splice(0, many) ?? [];
    const name = gunIds.length === 1 && gunIds[0] === spec.gun.id ? spec.gun.name : spec.pattern.name;
    return { patternId: spec.pattern.id, name, look: lookOf(spec), count: many, men, gunIds };
  });
  const manned = picks.map((pick) => {
    const { kind, men } = mannings[pick] as Manning;
    return { ...(offers[kind] as GunOffer).gun, men };
  });
  // The search only allowed for the nights, so its choices get the forecast's own figures.
  const { breachedBy, bursts } = ground.bombardment
    ? outlookOf(kindsOf(manned, ground), { ground, steps }).outlook
    : { breachedBy: found.odds.breachedBy, bursts: found.bursts };
  const [chance, median] = [breachedBy.at(-1) ?? found.chance, roundReaching(breachedBy, 0.5)];
  return { guns: guns.reverse(), chance, median, bursts, men, priceCp, powderCp };
}

function whyNone({ offers, ground, cp, men, steps }: SuggestQuestion, proven: boolean): string {
  if (offers.length === 0) return 'There is no gun to choose from.';
  const hopeless = whyHopeless(offers.map(({ gun }) => gunfireOf(gun, ground)));
  if (hopeless) return `No battery will do: ${hopeless}.`;
  const means = `${roundGold(cp)} and ${count(men, 'man', 'men')}`;
  return `No battery ${proven ? 'can' : 'was found that can'} make a breach in ${count(steps, ground.bombardment ? 'day' : 'round')} with ${means}.`;
}

export function suggest(question: SuggestQuestion, timeLeft: () => boolean): Suggestions {
  const { offers, ground, partial, steps } = question;
  const mannings = manningsOf(offers, ground);
  const rules = offers[0]?.gun.spec.rules;
  const points =
    ground.bombardment && rules ? withShoring(ground.points, steps, ground.bombardment, rules) : ground.points;
  const search = new Search(mannings, { ...question, points, rounds: steps }, timeLeft);
  const proven = search.run() && !partial && points === ground.points;
  const batteries = search.shortlist.map((found) => suggestionOf(found, mannings, question));
  return {
    step: ground.bombardment ? 'day' : 'round',
    batteries,
    proven,
    whyNone: batteries.length ? null : whyNone(question, proven),
  };
}
