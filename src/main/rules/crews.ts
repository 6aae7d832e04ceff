import type { Crew } from '../../shared/model/battery';
import type { Person } from '../../shared/model/person';
import { copper } from '../../shared/units';
import { amateurs, type Hands } from './bursting';
import { figure } from './figures';
import type { Piece } from './piece';
import type { Rules } from './rulebook/rules';

export function crewHands(crew: Crew, patternId: string): Hands {
  return { experienced: crew.patternIds.includes(patternId), playerCharacters: crew.playerCharacters };
}

/** The least crew, who know the gun if its holder does. */
export function leastCrew(piece: Piece, holder?: Person): Crew {
  return {
    men: figure(piece, 'minCrew'),
    chiefLevel: holder?.characterClass === 'fighter' ? holder.level : 0,
    patternIds: [...(holder?.patternIds ?? [])],
    safeShots: {},
    drillDays: null,
    playerCharacters: holder?.playerCharacter ?? false,
    wageCp: null,
  };
}

export function tradeOf({ pattern }: Piece): 'artillerist' | 'manAtArms' {
  return pattern.family === 'artillery' ? 'artillerist' : 'manAtArms';
}

/** One man's pay for a month, in copper, where the DM has set none. */
export function usualWage(piece: Piece): number {
  return copper(piece.rules.pay[tradeOf(piece)].value);
}

/** The whole crew's pay for a month, in copper. Player characters draw none unless it is set. */
export function crewWage(piece: Piece, crew: Crew): number {
  return crew.men * (crew.wageCp ?? (crew.playerCharacters ? 0 : usualWage(piece)));
}

function learn(crew: Crew, patternId: string): true {
  crew.patternIds.push(patternId);
  crew.drillDays = null;
  delete crew.safeShots[patternId];
  return true;
}

/** Changes the crew. True if these shots made it experienced. */
export function creditShots(crew: Crew, piece: Piece, shots: number): boolean {
  const patternId = piece.pattern.id;
  if (shots === 0 || crew.men === 0 || amateurs(piece, crew) || crew.patternIds.includes(patternId)) return false;
  const sum = (crew.safeShots[patternId] ?? 0) + shots;
  crew.safeShots[patternId] = sum;
  return sum >= piece.rules.crew.safeShots.value && learn(crew, patternId);
}

/** Changes a crew that is at drill. True if these days made it experienced. */
export function drill(crew: Crew, patternId: string, days: number, rules: Rules): boolean {
  if (crew.drillDays === null || crew.men === 0 || crew.patternIds.includes(patternId)) return false;
  crew.drillDays += days;
  return crew.drillDays >= rules.crew.drillDays.value && learn(crew, patternId);
}
