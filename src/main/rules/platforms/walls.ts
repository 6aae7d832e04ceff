import { LIMITS } from '../../../shared/limits';
import { addUp } from '../../../shared/lists';
import type { Part, Stronghold } from '../../../shared/model/platform';
import type { Rule } from '../../../shared/rule';
import type { Size } from '../../../shared/terms';
import type { Total } from '../../../shared/totals';
import { nearest } from '../../../shared/units';
import type { Rules } from '../rulebook/rules';
import { STRUCTURES } from '../rulebook/structures';
import { ruling } from '../sources';
import { bounded, multiplier, plain, setByDm, term, total } from '../totals';

/** The DMG rates a wall by the cube of this side. */
const SQUARE_FT = 10;

/** A square tower of this height is a keep, and has the most that the DMG allows one. */
const KEEP_FT = 50;

const structureOf = ({ kind }: Pick<Part, 'kind'>): keyof typeof STRUCTURES => (kind === 'wall' ? 'curtainWall' : kind);

export const listedAs = (part: Pick<Part, 'kind'>): (typeof STRUCTURES)[keyof typeof STRUCTURES] =>
  STRUCTURES[structureOf(part)];

export const pointsRule = (rules: Rules, part: Part): Rule<number> => rules.structure[structureOf(part)];

/** For the siege roll. */
export const sizeOfPart = (part: Part): Size => listedAs(part).size;

/** What a breach costs, to the nearest half. */
export function pointsOf(rules: Rules, part: Part): Total {
  if (part.points !== null) return total([setByDm(part.points)]);
  const measures = { high: part.heightFt, thick: part.thicknessFt, 'of breach': part.breachFt };
  const { points, most } = STRUCTURES.squareTower;
  const keep = part.kind === 'squareTower' && part.heightFt >= KEEP_FT;
  const sum = total([
    term(pointsRule(rules, part)),
    keep && plain(`A keep, of ${KEEP_FT} ft or more`, most - points, ruling('DMG')),
    ...Object.entries(part.kind === 'wall' ? measures : {}).map(([word, feet]) =>
      multiplier(`${feet} ft ${word}`, feet / SQUARE_FT, ruling('DMG')),
    ),
  ]);
  const { value, terms } = bounded(sum, 0.5, LIMITS.forecastPoints, ruling('DMG'));
  return { value: nearest(value, 2), terms };
}

export const pointsLeft = (rules: Rules, part: Part): number =>
  Math.max(0, pointsOf(rules, part).value - addUp(part.scars));

/** Gunners keep to the spot that is giving way, and begin in the middle. */
function weakestSpot({ scars }: Part): number {
  const worst = Math.max(...scars);
  return worst > 0 ? scars.indexOf(worst) : Math.floor(scars.length / 2);
}

/** Takes points off a part, in place, and gives how many it had to lose. */
export function batter(rules: Rules, part: Part, points: number, spot = weakestSpot(part)): number {
  const lost = Math.min(points, pointsLeft(rules, part));
  part.scars[spot] = (part.scars[spot] ?? 0) + lost;
  return lost;
}

/** Gives points back, in place and the worst spot first, and says how many were wanting. */
export function patch(rules: Rules, part: Part, points: number): number {
  const before = pointsLeft(rules, part);
  // A part that was made weaker after it was hit has lost no more than it now has.
  const owed = points + Math.max(0, addUp(part.scars) - pointsOf(rules, part).value);
  for (let given = 0; given < owed && addUp(part.scars) > 0; given += 0.5) {
    const spot = weakestSpot(part);
    part.scars[spot] = (part.scars[spot] ?? 0) - 0.5;
  }
  return pointsLeft(rules, part) - before;
}

export const shoringOf = ({ siege }: Rules, workers: number): number => Math.floor(workers / siege.workers.value);

/** The most that a night gives back to a part that lost so much in the day, in whole halves. */
export const mostShored = ({ siege }: Rules, lost: number): number => Math.floor((lost * siege.shored.value) / 50) / 2;

/** A night's work, in place, on the parts that are nearest to falling. Both records are points by part. */
export function shoreUp(
  rules: Rules,
  { workers, parts }: Pick<Stronghold, 'workers' | 'parts'>,
  lostToday: Record<string, number>,
): Record<string, number> {
  let spare = shoringOf(rules, workers);
  const shored: Record<string, number> = {};
  const standing = parts.filter((part) => pointsLeft(rules, part) > 0);
  for (const part of standing.sort((a, b) => pointsLeft(rules, a) - pointsLeft(rules, b))) {
    const given = patch(rules, part, Math.min(spare, mostShored(rules, lostToday[part.id] ?? 0)));
    if (given > 0) shored[part.id] = given;
    spare -= given;
  }
  return shored;
}
