import type { Smith } from '../../../shared/model/smith';
import { gold } from '../../../shared/units';
import { priced, type Price } from '../prices';
import type { Rules } from '../rulebook/rules';
import { DM } from '../sources';
import { factor, plain, term } from '../totals';

/** For a month. */
export function wageOf({ temper, demand, wageCp }: Pick<Smith, 'temper' | 'demand' | 'wageCp'>, rules: Rules): Price {
  if (wageCp !== null) return priced([plain('Agreed fee', gold(wageCp), DM)]);
  return priced([
    term(rules.smith.wage),
    temper !== 'steady' && factor(rules.smith.temper[temper]),
    demand !== 'usual' && factor(rules.smith.demand[demand]),
  ]);
}
