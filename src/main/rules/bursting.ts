import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Rule } from '../../shared/rule';
import type { Total } from '../../shared/totals';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure } from './figures';
import { alloyRule, effects, type GunSpec } from './gun-spec';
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

export function usesBurstTable({ pattern, rules }: GunSpec): boolean {
  if (weaponKind(pattern).engine) return false;
  if (pattern.era === 'early') return true;
  const scope = rules.burst.smallArms.value;
  if (!weaponKind(pattern).smallBore) return pattern.era === 'matchlock';
  return scope === 'all' || (scope === 'matchlocks' && pattern.era === 'matchlock');
}

/** Where gunnery is a guarded trade, player characters never master artillery. */
export function amateurs({ pattern, rules }: GunSpec, hands: Pick<Hands, 'playerCharacters'>): boolean {
  const { crewed, engine } = weaponKind(pattern);
  return hands.playerCharacters === true && rules.fussy.playerGunners.value && crewed && !engine;
}

export function isExperienced(spec: GunSpec, hands: Hands): boolean {
  return weaponKind(spec.pattern).engine || (hands.experienced && !amateurs(spec, hands));
}

function tableTerms(spec: GunSpec, hands: Hands): MaybeTerm[] {
  const { burst } = spec.rules;
  const past = spec.gun.shotsSinceService + 1 - burst.safeShots.value;
  return [
    term(burst.base),
    isExperienced(spec, hands) && term(burst.experienced),
    spec.gun.proven && term(burst.proven),
    past > 0 && term(burst.overdue, past),
  ];
}

function gunTerms(spec: GunSpec, hands: Hands): MaybeTerm[] {
  const { rules } = spec;
  const alloy = alloyRule(spec);
  const grade = gradeRules(spec);
  return [
    ...(usesBurstTable(spec) ? tableTerms(spec, hands) : []),
    ...effects(spec, 'burst').map((rule) => term(rule)),
    alloy && term(alloy),
    grade && term(grade.burst),
    amateurs(spec, hands) && term(rules.fussy.playerBurst),
  ];
}

function loadTerms({ rules }: GunSpec, load: Load): MaybeTerm[] {
  return [
    load.powder !== 'standard' && term(rules.powder[load.powder].burst),
    (load.charge === 'heavy' || load.charge === 'double') && term(rules.charge[load.charge].burst),
    load.shot === 'hollow' && term(rules.shot.hollowBurst),
  ];
}

function fatalLoad({ rules }: GunSpec, load: Load): Rule<number> | null {
  if (load.fit === 'oversize') return rules.shot.oversize;
  return load.shot === 'heated' && !load.clayWad ? rules.shot.unwadded : null;
}

/** The percent chance that the next shot bursts the gun. At 0 there is no roll. */
export function burstChance(spec: GunSpec, hands: Hands, load: Load = USUAL_LOAD): Total {
  const override = spec.gun.overrides.burst;
  if (override === undefined && figure(spec, 'powderLb') === 0) return total([]);
  const own = override === undefined ? gunTerms(spec, hands) : [setByDm(override)];
  const least = override === undefined && usesBurstTable(spec) ? 1 : 0;
  const chance = bounded(total([...own, ...loadTerms(spec, load)]), least, 100, HOUSE);
  const fatal = fatalLoad(spec, load);
  return fatal && fatal.value > chance.value ? total([term(fatal)]) : chance;
}
