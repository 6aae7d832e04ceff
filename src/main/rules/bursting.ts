import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Rule } from '../../shared/rule';
import type { Total } from '../../shared/totals';
import { figure } from './figures';
import { alloyRule, effects, type Piece } from './piece';
import { HOUSE } from './sources';
import { bounded, setByDm, term, total, type MaybeTerm } from './totals';
import { gradeRules } from './wear';

/** Who serves the gun. */
export interface Hands {
  experienced: boolean;
  playerCharacters?: boolean;
}

export const GREEN: Hands = { experienced: false };
export const EXPERIENCED: Hands = { experienced: true };

export function usesBurstTable({ pattern, rules }: Piece): boolean {
  if (pattern.era === 'early') return true;
  const scope = rules.burst.smallArms.value;
  if (pattern.family !== 'small-arm') return pattern.era === 'matchlock';
  return scope === 'all' || (scope === 'matchlocks' && pattern.era === 'matchlock');
}

/** Where gunnery is a guarded trade, player characters never master artillery. */
export function amateurs({ pattern, rules }: Piece, hands: Pick<Hands, 'playerCharacters'>): boolean {
  return hands.playerCharacters === true && rules.fussy.playerGunners.value && pattern.family === 'artillery';
}

export function isExperienced(piece: Piece, hands: Hands): boolean {
  return hands.experienced && !amateurs(piece, hands);
}

function tableTerms(piece: Piece, hands: Hands): MaybeTerm[] {
  const { burst } = piece.rules;
  const past = piece.gun.shotsSinceService + 1 - burst.safeShots.value;
  return [
    term(burst.base),
    isExperienced(piece, hands) && term(burst.experienced),
    piece.gun.proven && term(burst.proven),
    past > 0 && term(burst.overdue, past),
  ];
}

function gunTerms(piece: Piece, hands: Hands): MaybeTerm[] {
  const { rules } = piece;
  const alloy = alloyRule(piece);
  const grade = gradeRules(piece);
  return [
    ...(usesBurstTable(piece) ? tableTerms(piece, hands) : []),
    ...effects(piece, 'burst').map((rule) => term(rule)),
    alloy && term(alloy),
    grade && term(grade.burst),
    amateurs(piece, hands) && term(rules.fussy.playerBurst),
  ];
}

function loadTerms({ rules }: Piece, load: Load): MaybeTerm[] {
  return [
    load.powder !== 'standard' && term(rules.powder[load.powder].burst),
    (load.charge === 'heavy' || load.charge === 'double') && term(rules.charge[load.charge].burst),
    load.shot === 'hollow' && term(rules.shot.hollowBurst),
  ];
}

function fatalLoad({ rules }: Piece, load: Load): Rule<number> | null {
  if (load.fit === 'oversize') return rules.shot.oversize;
  return load.shot === 'heated' && !load.clayWad ? rules.shot.unwadded : null;
}

/** The percent chance that the next shot bursts the gun. At 0 there is no roll. */
export function burstChance(piece: Piece, hands: Hands, load: Load = USUAL_LOAD): Total {
  const override = piece.gun.overrides.burst;
  if (override === undefined && figure(piece, 'powderLb') === 0) return total([]);
  const own = override === undefined ? gunTerms(piece, hands) : [setByDm(override)];
  const least = override === undefined && usesBurstTable(piece) ? 1 : 0;
  const chance = bounded(total([...own, ...loadTerms(piece, load)]), least, 100, HOUSE);
  const fatal = fatalLoad(piece, load);
  return fatal && fatal.value > chance.value ? total([term(fatal)]) : chance;
}
