import type { Part, Platform, Ship, Stronghold } from '../../../shared/model/platform';
import { SHIP_SIDES, type ShipLook, type ShipSide, type StrongholdLook } from '../../../shared/platforms';
import type { Audience } from '../../../shared/terms';
import { shipLook, strongholdLook, type GunsAt } from '../../rules/platforms/looks';
import { pointsLeft, pointsOf } from '../../rules/platforms/walls';
import type { Campaign } from '../campaign';
import { gunIdsAt, ordnanceAt } from '../platforms/platforms';
import type { GunCopy } from './gun-copy';

// `figures` is null where the reader is a player and the platform a foe's, which has a picture and no number.

export interface PartCopy extends Pick<Part, 'name' | 'kind' | 'material'> {
  figures: (Pick<Part, 'heightFt' | 'thicknessFt' | 'breachFt'> & { points: number; left: number }) | null;
  guns: GunCopy[];
}

export interface StrongholdCopy {
  name: string;
  look: StrongholdLook;
  figures: Pick<Stronghold, 'garrison' | 'workers'> | null;
  /** In the order of the look's. */
  parts: PartCopy[];
}

export interface ShipCopy {
  name: string;
  look: ShipLook;
  figures: Pick<Ship, 'hull' | 'points' | 'taken' | 'burnt' | 'magazineLb'> | null;
  sides: { side: ShipSide; guns: GunCopy[] }[];
}

export type PlatformCopy = StrongholdCopy | ShipCopy;

/** `known` gives those of some guns that the reader knows of. */
export function platformCopyOf(
  campaign: Campaign,
  audience: Audience,
  platform: Platform,
  known: (ids: string[]) => GunCopy[],
): PlatformCopy {
  const { rules } = campaign;
  const told = audience === 'dm' || !platform.foe;
  const gunsAt = (at: string): GunCopy[] => known(gunIdsAt(campaign, platform, at));
  const looksAt: GunsAt = (at) => known(ordnanceAt(campaign, platform, at)).map(({ look }) => look);
  if ('hull' in platform) {
    const { name, hull, points, taken, burnt, magazineLb } = platform;
    return {
      name,
      look: shipLook(platform, looksAt),
      figures: told ? { hull, points, taken, burnt, magazineLb } : null,
      sides: SHIP_SIDES.map((side) => ({ side, guns: gunsAt(side) })),
    };
  }
  const { name, garrison, workers, parts } = platform;
  return {
    name,
    look: strongholdLook(rules, parts, looksAt),
    figures: told ? { garrison, workers } : null,
    parts: parts.map((part) => {
      const { name, kind, material, heightFt, thicknessFt, breachFt } = part;
      const [points, left] = [pointsOf(rules, part).value, pointsLeft(rules, part)];
      const figures = told ? { heightFt, thicknessFt, breachFt, points, left } : null;
      return { name, kind, material, figures, guns: gunsAt(part.id) };
    }),
  };
}
