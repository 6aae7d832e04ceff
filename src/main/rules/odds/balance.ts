import type { Balance, BalanceRow } from '../../../shared/contract/planner';
import { diceOf, rangeText } from '../../../shared/dice';
import { number, percent } from '../../../shared/format';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Pattern } from '../../../shared/model/pattern';
import { FAMILIES, MATERIALS, type Material } from '../../../shared/terms';
import { gold, nearest, ROUNDS_PER_DAY } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { siegeValue, woundOf, woundText } from '../damage';
import { figure, fullCrew } from '../figures';
import { scheduleOf, type Loading } from '../firing/schedule';
import { standardSpec, type GunSpec } from '../gun-spec';
import { costOfShot, priceOf } from '../prices';
import { reloadRounds } from '../reloading';
import type { Rules } from '../rulebook/rules';
import { weakest } from '../sources';
import { statsOf } from '../stats';
import type { Checkpoint } from './chain';
import type { Spread } from './spread';
import { diceSpread, killChance, meanOf, woundSpread } from './wounds';

export interface BalanceQuestion {
  rules: Rules;
  patterns: Pattern[];
  /** The engine that guns are measured against. */
  catapult: Pattern;
  draft?: Pattern;
  crews: 'least' | 'most';
}

const PRICE_UNIT_GP = 1000;
const RIVALS = 6;
/** The figures that a gun's row is marked by. */
const WEIGHED = ['damageSM', 'rate', 'siege', 'cost'];

function byMaterial(points: (material: Material) => number): Record<Material, number> {
  return Object.fromEntries(MATERIALS.map((material) => [material, points(material)])) as Record<Material, number>;
}

/** Kept up: the schedule is followed until it repeats itself. A trap is set again, and a charge is one a round. */
export function shotsPerRound(spec: GunSpec, men: number): number {
  if (weaponKind(spec.pattern).usedOnce) return 1;
  const schedule = scheduleOf(spec, reloadRounds(spec, men), { began: 0, today: 0 });
  const seen = new Map<string, { round: number; shots: number }>();
  let loading: Loading = { readyAt: 1, emptied: 0, firedOn: null };
  for (let round = 1, shots = 0; round < Infinity; round = schedule.nextRound(loading, round + 1)) {
    const fired = schedule.shotsIn(loading, round);
    loading = { ...(fired.at(-1) ?? loading), spent: false };
    shots += fired.length;
    const { readyAt, emptied, firedOn } = loading;
    const key = [(readyAt - round).toFixed(3), emptied, firedOn && [firedOn.shots, round % ROUNDS_PER_DAY]].join();
    const before = seen.get(key);
    if (before) return (shots - before.shots) / (round - before.round);
    seen.set(key, { round, shots });
  }
  return 0;
}

const perPrice = (perRound: number, cp: number): number | null =>
  cp > 0 ? (perRound * PRICE_UNIT_GP) / gold(cp) : null;

function gunRow(spec: GunSpec, men: number, soldier: Spread, checkpoint: Checkpoint): Omit<BalanceRow, 'group'> {
  const wound = woundOf(spec, false, USUAL_LOAD, 'medium');
  const spread = woundSpread(wound, checkpoint);
  const barrels = figure(spec, 'barrels');
  const rate = shotsPerRound(spec, men);
  const perHit = meanOf(spread) * barrels;
  const [priceCp, shotCp] = [priceOf(spec).cp, costOfShot(spec).cp];
  return {
    id: spec.pattern.id,
    name: spec.pattern.name,
    source: weakest(statsOf(spec).filter(({ key }) => WEIGHED.includes(key))),
    damage: `${woundText(woundOf(spec, false))}${barrels > 1 ? ` ×${barrels}` : ''}`,
    perHit,
    perRound: perHit * rate,
    perPrice: perPrice(perHit * rate, priceCp),
    perPowder: shotCp > 0 ? perHit / gold(shotCp) : null,
    kills: killChance(spread, soldier),
    siegePerRound: byMaterial((material) => siegeValue(spec, material).value * rate),
    priceCp,
  };
}

function fireballRow({ yardstick }: Rules, soldier: Spread, checkpoint: Checkpoint): BalanceRow {
  const { key, label, value, kind, source } = yardstick.fireball;
  const spread = diceSpread(diceOf(value), checkpoint);
  return {
    id: key,
    name: label,
    group: 'yardstick',
    source: { kind, source },
    damage: rangeText(diceOf(value)),
    perHit: meanOf(spread),
    perRound: meanOf(spread),
    perPrice: null,
    perPowder: null,
    kills: killChance(spread, soldier),
    siegePerRound: null,
    priceCp: null,
  };
}

function headlineOf(rows: BalanceRow[]): string {
  const [fireball, catapult] = rows;
  const guns = rows.filter(({ group }) => group !== 'yardstick');
  const draft = guns.find(({ group }) => group === 'draft');
  const subject = draft ?? guns.toSorted((a, b) => b.perRound - a.perRound)[0];
  if (!subject || !fireball || !catapult) return 'This campaign has no guns to weigh.';
  const tenths = (value: number): string => number(nearest(value, 10));
  const thriftier = guns.filter(({ perPrice }) => (perPrice ?? 0) > (catapult.perPrice ?? 0));
  const first =
    `${draft ? subject.name : `The deadliest gun, the ${subject.name.toLowerCase()},`} does ${tenths(subject.perRound)} ` +
    `a round, beside a heavy catapult’s ${tenths(catapult.perRound)} and one fireball’s ${tenths(fireball.perHit)}.`;
  if (draft) return `${first} It kills a common soldier on ${percent(draft.kills)} of hits.`;
  const [only] = thriftier;
  const some =
    thriftier.length > 1
      ? `${thriftier.length} guns do`
      : only
        ? `only the ${only.name.toLowerCase()} does`
        : 'no gun does';
  return `${first} For the price, ${some} more than the catapult.`;
}

/** A draft, and the few guns that hit most nearly as hard for most nearly its price. */
function withRivals(draft: BalanceRow, guns: BalanceRow[]): BalanceRow[] {
  const apart = (a: number | null, b: number | null): number => Math.abs(Math.log1p(a ?? 0) - Math.log1p(b ?? 0));
  const gap = ({ perHit, priceCp }: BalanceRow): number => apart(perHit, draft.perHit) + apart(priceCp, draft.priceCp);
  const rivals = guns.toSorted((a, b) => gap(a) - gap(b)).slice(0, RIVALS);
  return [draft, ...guns.filter((gun) => rivals.includes(gun))];
}

export function balance({ rules, patterns, catapult, draft, crews }: BalanceQuestion, checkpoint: Checkpoint): Balance {
  const hitPoints = diceOf(rules.yardstick.soldier.value);
  const soldier = diceSpread(hitPoints, checkpoint);
  const row = (pattern: Pattern, group: BalanceRow['group']): BalanceRow => {
    const spec = standardSpec(pattern, rules);
    const men = crews === 'least' ? figure(spec, 'minCrew') : fullCrew(spec);
    return { ...gunRow(spec, men, soldier, checkpoint), group };
  };
  const guns = FAMILIES.filter((family) => !weaponKind({ family }).usedOnce && !weaponKind({ family }).engine).flatMap(
    (family) => patterns.filter((pattern) => pattern.family === family).map((pattern) => row(pattern, family)),
  );
  const engines = patterns.filter((pattern) => weaponKind(pattern).engine && pattern.id !== catapult.id);
  const rows = [
    fireballRow(rules, soldier, checkpoint),
    // A draft may be a change to the catapult itself, and each row needs its own id.
    { ...row(catapult, 'yardstick'), id: 'yardstick.catapult' },
    ...engines.map((pattern) => row(pattern, 'yardstick')),
    ...(draft
      ? withRivals(
          row(draft, 'draft'),
          guns.filter(({ group }) => group === draft.family || weaponKind(draft).usedOnce),
        )
      : guns),
  ];
  return { headline: headlineOf(rows), soldier: rangeText(hitPoints), rows };
}
