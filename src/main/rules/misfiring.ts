import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Total } from '../../shared/totals';
import { figure } from './figures';
import { effects, type GunSpec } from './gun-spec';
import { HOUSE } from './sources';
import { bounded, setByDm, term, total } from './totals';
import { foulingSteps, gradeRules } from './wear';

/** The percent chance of a misfire, which is checked before bursting. An override stands for the gun when dry. */
export function misfireChance(spec: GunSpec, rain = false, load: Load = USUAL_LOAD): Total {
  const { gun, pattern, rules } = spec;
  const override = gun.overrides.misfire;
  if (override === undefined && figure(spec, 'powderLb') === 0) return total([]);
  const grade = gradeRules(spec);
  const own =
    override === undefined
      ? [
          !rain && rules.fussy.dryMisfires.value && term(rules.misfire.dry[pattern.era]),
          ...effects(spec, 'misfire').map((rule) => term(rule)),
          grade && term(grade.misfire),
          term(rules.fouling.misfire, foulingSteps(spec)),
        ]
      : [setByDm(override)];
  const wet = [rain && term(rules.misfire.rain[pattern.era]), load.damp && term(rules.misfire.damp)];
  return bounded(total([...wet, ...own]), 0, 100, HOUSE);
}
