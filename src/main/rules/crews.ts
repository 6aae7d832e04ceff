import type { Crew } from '../../shared/model/battery';
import type { Person } from '../../shared/model/person';
import { copper } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import { amateurs } from './bursting';
import { figure } from './figures';
import type { GunSpec } from './gun-spec';
import type { Rules } from './rulebook/rules';

/** The least crew, who know the gun if its holder does. */
export function leastCrew(spec: GunSpec, holder?: Person): Crew {
  return {
    men: figure(spec, 'minCrew'),
    chiefLevel: holder?.characterClass === 'fighter' ? holder.level : 0,
    patternIds: [...(holder?.patternIds ?? [])],
    safeShots: {},
    drillDays: null,
    playerCharacters: holder?.playerCharacter ?? false,
    wageCp: null,
  };
}

export function tradeOf({ pattern }: GunSpec): 'artillerist' | 'manAtArms' {
  return weaponKind(pattern).crewed ? 'artillerist' : 'manAtArms';
}

/** One man's pay for a month, in copper, where the DM has set none. Player characters then draw none. */
export function usualWage(spec: GunSpec, crew: Crew): number {
  return crew.playerCharacters ? 0 : copper(spec.rules.pay[tradeOf(spec)].value);
}

/** The whole crew's pay for a month, in copper. */
export function crewWage(spec: GunSpec, crew: Crew): number {
  return crew.men * (crew.wageCp ?? usualWage(spec, crew));
}

export function experiencedWith(crew: Crew, patternId: string): Crew {
  const safeShots = { ...crew.safeShots };
  delete safeShots[patternId];
  return { ...crew, patternIds: [...new Set([...crew.patternIds, patternId])], drillDays: null, safeShots };
}

function learn(crew: Crew, patternId: string): true {
  Object.assign(crew, experiencedWith(crew, patternId));
  return true;
}

/** Changes the crew. True if these shots made it experienced. */
export function creditShots(crew: Crew, spec: GunSpec, shots: number): boolean {
  const patternId = spec.pattern.id;
  if (weaponKind(spec.pattern).engine) return false;
  if (shots === 0 || crew.men === 0 || amateurs(spec, crew) || crew.patternIds.includes(patternId)) return false;
  const sum = (crew.safeShots[patternId] ?? 0) + shots;
  crew.safeShots[patternId] = sum;
  return sum >= spec.rules.crew.safeShots.value && learn(crew, patternId);
}

/** Changes a crew that is at drill. True if these days made it experienced. */
export function drill(crew: Crew, patternId: string, days: number, rules: Rules): boolean {
  if (crew.drillDays === null || crew.men === 0 || crew.patternIds.includes(patternId)) return false;
  crew.drillDays += days;
  return crew.drillDays >= rules.crew.drillDays.value && learn(crew, patternId);
}
