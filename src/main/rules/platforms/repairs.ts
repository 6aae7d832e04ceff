import { sumOf } from '../../../shared/lists';
import type { Part, Platform, Ship, Stronghold } from '../../../shared/model/platform';
import type { Material } from '../../../shared/terms';
import { nearest } from '../../../shared/units';
import type { Rules } from '../rulebook/rules';
import { patchHull, stateOf } from './ships';
import { patch, pointsLeft, pointsOf } from './walls';

const WEEK = 7;
/** Far below a day, and far above what binary fractions lose. */
const SLACK = 1e-6;

function daysAPoint({ rebuilding }: Rules, material: Material): number {
  const stone = material === 'softStone' || material === 'hardRock';
  return (WEEK / rebuilding.stone.value) * (stone ? 1 : rebuilding.wood.value);
}

const lostBy = (rules: Rules, part: Part): number => pointsOf(rules, part).value - pointsLeft(rules, part);

/** Whole days until it is whole, if the work goes on. */
export function daysToRepair(rules: Rules, platform: Platform): number {
  const days =
    'parts' in platform
      ? sumOf(platform.parts, (part) => lostBy(rules, part) * daysAPoint(rules, part.material))
      : platform.taken * daysAPoint(rules, 'wood');
  return days > 0 ? Math.max(1, Math.ceil(days - platform.workDays - SLACK)) : 0;
}

/** Why passing days mend nothing, or null. */
export function whyUnrepaired(rules: Rules, platform: Platform): string | null {
  if ('hull' in platform) {
    const state = stateOf(rules, platform);
    if (state === 'sunk') return 'she has sunk';
    if (platform.alight) return 'she is on fire';
    if (state === 'needsPort' && !platform.inPort) return 'she needs a port';
  }
  return platform.repairing ? null : 'no one is at work on it';
}

/** Half a point at a time, always on the part that has lost the greatest share. */
function rebuild(rules: Rules, stronghold: Stronghold, days: number): number {
  const works = stronghold.parts.map((part) => {
    return { part, points: pointsOf(rules, part).value, lost: lostBy(rules, part), given: 0 };
  });
  const share = ({ points, lost, given }: (typeof works)[number]): number => (lost - given) / points;
  let spare = stronghold.workDays + days;
  for (;;) {
    const worst = works.reduce((a, b) => (share(b) > share(a) ? b : a));
    const cost = daysAPoint(rules, worst.part.material) / 2;
    if (share(worst) === 0) spare = 0;
    if (share(worst) === 0 || spare + SLACK < cost) break;
    spare -= cost;
    worst.given += 0.5;
  }
  stronghold.workDays = nearest(Math.max(0, spare), 1e9);
  return sumOf(works, ({ part, given }) => given && patch(rules, part, given));
}

function refit(rules: Rules, ship: Ship, days: number): number {
  const [spare, cost] = [ship.workDays + days, daysAPoint(rules, 'wood')];
  const given = patchHull(ship, Math.floor(((spare + SLACK) / cost) * 2) / 2);
  ship.workDays = ship.taken > 0 ? nearest(Math.max(0, spare - given * cost), 1e9) : 0;
  return given;
}

/** So many days of work, in place. It gives the points that were made good. */
export function repair(rules: Rules, platform: Platform, days: number): number {
  return 'parts' in platform ? rebuild(rules, platform, days) : refit(rules, platform, days);
}
