import type { Total } from '../../../shared/totals';
import { gold } from '../../../shared/units';
import type { GunSpec } from '../gun-spec';
import { listPrice, priced, priceOf, type Price } from '../prices';
import { DM } from '../sources';
import { factor, multiplier, plain, term, total } from '../totals';

/** For one gun. */
export function buildDays(spec: GunSpec): Total {
  const { days, gpPerDay } = spec.rules.building;
  const added = Math.ceil(gold(listPrice(spec).cp) / gpPerDay.value);
  return total([term(days), plain(`A day for each ${gpPerDay.value} gp of list price`, added, gpPerDay)]);
}

/** For a batch. Each gun's price is rounded, so that one can be cancelled to the copper. */
export function batchPrice(spec: GunSpec, count: number, byHiredSmith: boolean): Price {
  const { share } = spec.rules.smith;
  const each = priced([...priceOf(spec).terms, byHiredSmith && { ...factor(share), value: 1 + share.value / 100 }]);
  return { ...total([...each.terms, multiplier('Guns', count, DM)]), cp: each.cp * count };
}
