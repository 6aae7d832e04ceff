import type { GunLook } from '../../../shared/look';
import type { Part, Ship } from '../../../shared/model/platform';
import { SHIP_SIDES, type ShipLook, type StrongholdLook } from '../../../shared/platforms';
import type { Rules } from '../rulebook/rules';
import { pointsLeft, pointsOf } from './walls';

const RUIN_STEPS = 8;
const SCAR_STEPS = 4;
/** No part or side has room to show more. */
const MOST_DRAWN = 4;

/** The first point lost shows, and only the last brings it down. */
export function ruinOf(left: number, points: number): number {
  return left <= 0 ? 1 : Math.min(RUIN_STEPS - 1, Math.ceil((1 - left / points) * RUIN_STEPS)) / RUIN_STEPS;
}

/** The guns that the reader can see on a part, by its id, or on a side. */
export type GunsAt = (at: string) => GunLook[];

export function strongholdLook(rules: Rules, parts: readonly Part[], gunsAt: GunsAt = () => []): StrongholdLook {
  return {
    of: 'stronghold',
    parts: parts.map((part) => {
      const { kind, material, heightFt, widthFt } = part;
      const worst = Math.max(...part.scars);
      return {
        ...{ kind, material, heightFt, widthFt },
        ruin: ruinOf(pointsLeft(rules, part), pointsOf(rules, part).value),
        // Rounded down, so that only the worst comes to 1.
        scars: part.scars.map((lost) => lost && Math.max(1, Math.floor((lost / worst) * SCAR_STEPS)) / SCAR_STEPS),
        guns: gunsAt(part.id).slice(0, MOST_DRAWN),
      };
    }),
  };
}

export function shipLook(
  { hull, points, taken, alight, listing }: Pick<Ship, 'hull' | 'points' | 'taken' | 'alight' | 'listing'>,
  gunsAt: GunsAt = () => [],
): ShipLook {
  const guns = Object.fromEntries(SHIP_SIDES.map((side) => [side, gunsAt(side).slice(0, MOST_DRAWN)]));
  return { of: 'ship', hull, ruin: ruinOf(points - taken, points), alight, listing, guns: guns as ShipLook['guns'] };
}
