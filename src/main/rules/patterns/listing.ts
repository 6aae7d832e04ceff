import type { PatternListing } from '../../../shared/contract/patterns';
import { diceOf } from '../../../shared/dice';
import { sumOf } from '../../../shared/lists';
import type { FigureKey, Pattern } from '../../../shared/model/pattern';
import { MATERIALS } from '../../../shared/terms';
import { gold, ROUNDS_PER_DAY, YARDS_PER_INCH } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { lookOf } from '../look';
import { standardSpec } from '../gun-spec';
import { listPrice } from '../prices';
import type { Rules } from '../rulebook/rules';
import { statsOf } from '../stats';
import { bookPatternOf, namesOf, whyNotOffered } from './catalog';
import { natureOf } from './nature';

/** A pattern of the book with other figures than the book's. */
export function isChanged({ id, figures }: Pattern): boolean {
  const book = bookPatternOf(id)?.figures;
  return book !== undefined && (Object.keys(book) as FigureKey[]).some((key) => book[key] !== figures[key]);
}

function orderOf({ figures, rangeUnit, family }: Pattern, costGp: number): Record<string, number> {
  const average = (notation: string): number => {
    const { count, sides, bonus } = diceOf(notation);
    return ((count * (sides + 1)) / 2 + bonus) * figures.barrels;
  };
  return {
    damageSM: average(figures.damageSM),
    damageL: average(figures.damageL),
    range: figures.longRange * (rangeUnit === 'in' ? YARDS_PER_INCH.outdoors : 1),
    rate: figures.shotsPerDay ? figures.shotsPerDay / ROUNDS_PER_DAY : figures.shotsPerRound / figures.roundsPerShot,
    crew: weaponKind({ family }).crewed ? figures.minCrew + figures.maxCrew / 1000 : 0,
    siege: sumOf(MATERIALS, (material) => figures[material]),
    powderLb: figures.powderLb,
    weightLb: figures.weightLb,
    cost: costGp,
  };
}

export function listingOf(pattern: Pattern, rules: Rules): PatternListing {
  const { id, name, note, family, era, retired, figures } = pattern;
  const spec = standardSpec(pattern, rules);
  const costGp = gold(listPrice(spec).cp);
  return {
    id,
    name,
    names: namesOf(pattern),
    nature: natureOf(pattern),
    note,
    family,
    era,
    costGp,
    weightLb: figures.weightLb,
    damageSM: figures.damageSM,
    damageL: figures.damageL,
    retired,
    own: !bookPatternOf(id),
    changed: isChanged(pattern),
    hidden: whyNotOffered(pattern, rules),
    look: lookOf(spec),
    stats: statsOf(spec),
    order: orderOf(pattern, costGp),
  };
}
