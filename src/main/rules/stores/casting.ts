import type { Provenance } from '../../../shared/totals';
import { millipounds, nearest } from '../../../shared/units';
import { bookPatternOf } from '../patterns/catalog';
import type { Rules } from '../rulebook/rules';
import { HOUSE } from '../sources';

/** The ball that the published counts are for. */
const MUSKET_BALL_LB = bookPatternOf('flintlock-musket')?.figures.shotLb ?? NaN;

export interface Casting {
  perLb: number;
  /** The count is the book's only for a ball of the musket's weight. */
  from: Provenance;
  balls: number;
  boreIn: number;
  /** What those whole balls take, in thousandths of a pound. */
  lead: number;
}

/** A loose ball is lighter than a tight one, and so is kept as shot of a smaller bore. */
export function castingOf({ casting }: Rules, boreIn: number, ballLb: number, leadLb: number, loose: boolean): Casting {
  const rule = loose ? casting.loose : casting.tight;
  const perLb = (rule.value * MUSKET_BALL_LB) / ballLb;
  const balls = Math.floor(leadLb * perLb + 1e-9);
  const smaller = Math.min(boreIn - 0.01, boreIn * Math.cbrt(casting.tight.value / casting.loose.value));
  return {
    perLb,
    from: ballLb === MUSKET_BALL_LB ? rule : HOUSE,
    balls,
    boreIn: loose ? Math.max(0.01, nearest(smaller, 100)) : boreIn,
    lead: Math.min(millipounds(leadLb), millipounds(balls / perLb)),
  };
}
