import type { Suggestion, Suggestions } from '../../../shared/contract/planner';
import { count, roundGold } from '../../../shared/format';
import { figure, fullCrew } from '../figures';
import { lookOf } from '../look';
import { whyHopeless } from './forecast';
import { gunfireOf, type ForecastGun, type Ground } from './gunfire';
import type { Manning } from './manning';
import { roundReaching } from './outlook';
import { Search, type Found, type Terms } from './search';

/** A kind of gun that may be chosen. */
export interface GunOffer {
  gun: ForecastGun;
  /** Empty for the shop, which has any number. */
  gunIds: string[];
  priceCp: number;
  freeShots: number;
}

export interface SuggestQuestion extends Omit<Terms, 'points'> {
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
      mannings.push({ kind, stock: gunIds.length || Infinity, men, priceCp, freeShots, fire });
    }
    return mannings;
  });
}

function suggestionOf(found: Found, mannings: Manning[], offers: GunOffer[]): Suggestion {
  const { picks, odds, chance, bursts, men, priceCp, powderCp } = found;
  const unused = offers.map(({ gunIds }) => [...gunIds]);
  const guns = [...new Set(picks)].map((pick) => {
    const { kind, men } = mannings[pick] as Manning;
    const { spec } = (offers[kind] as GunOffer).gun;
    const many = picks.filter((other) => other === pick).length;
    const gunIds = unused[kind]?.splice(0, many) ?? [];
    const name = gunIds.length === 1 && gunIds[0] === spec.gun.id ? spec.gun.name : spec.pattern.name;
    return { patternId: spec.pattern.id, name, look: lookOf(spec), count: many, men, gunIds };
  });
  const median = roundReaching(odds.breachedBy, 0.5);
  return { guns: guns.reverse(), chance: odds.breachedBy.at(-1) ?? chance, median, bursts, men, priceCp, powderCp };
}

function whyNone({ offers, ground, cp, men, rounds }: SuggestQuestion, proven: boolean): string {
  if (offers.length === 0) return 'There is no gun to choose from.';
  const hopeless = whyHopeless(offers.map(({ gun }) => gunfireOf(gun, ground)));
  if (hopeless) return `No battery will do: ${hopeless}.`;
  const means = `${roundGold(cp)} and ${count(men, 'man', 'men')}`;
  return `No battery ${proven ? 'can' : 'was found that can'} make a breach in ${count(rounds, 'round')} with ${means}.`;
}

export function suggest(question: SuggestQuestion, timeLeft: () => boolean): Suggestions {
  const { offers, ground, partial } = question;
  const mannings = manningsOf(offers, ground);
  const search = new Search(mannings, { ...question, points: ground.points }, timeLeft);
  const proven = search.run() && !partial;
  const batteries = search.shortlist.map((found) => suggestionOf(found, mannings, offers));
  return { batteries, proven, whyNone: batteries.length ? null : whyNone(question, proven) };
}
