import type { MountedGun, PlatformListing, ShipView, StrongholdView } from '../../../shared/contract/platforms';
import { capital, count } from '../../../shared/format';
import type { Platform, Ship, Stronghold } from '../../../shared/model/platform';
import { HULL, SHIP_SIDES } from '../../../shared/platforms';
import { lookOf } from '../../rules/look';
import { shipLook, strongholdLook, type GunsAt } from '../../rules/platforms/looks';
import { daysToRepair, whyUnrepaired } from '../../rules/platforms/repairs';
import { ladingWarnings, shipStats } from '../../rules/platforms/ship-stats';
import { isSunk, ladingOf, SHIP_STATE, stateOf } from '../../rules/platforms/ships';
import { pointsLeft, pointsOf, pointsRule, shoringOf } from '../../rules/platforms/walls';
import { unfit } from '../../rules/service';
import { specOf, type Campaign } from '../campaign';
import { fightOfPlatform, gunsAboard, ordnanceAt } from './platforms';

function mounted(campaign: Campaign, id: string, silenced = false): MountedGun {
  const spec = specOf(campaign, id);
  return { id, name: spec.gun.name, unfit: unfit(spec) ?? (silenced ? 'Silenced' : null) };
}

function gunsOn(campaign: Campaign, { mounts }: Platform, at: string, silenced: boolean): MountedGun[] {
  return mounts.flatMap((mount) => (mount.at === at ? mounted(campaign, mount.gunId, silenced) : []));
}

export function looksOn(campaign: Campaign, platform: Platform): GunsAt {
  return (at) => ordnanceAt(campaign, platform, at).map((id) => lookOf(specOf(campaign, id)));
}

function commonOf(campaign: Campaign, platform: Platform): Pick<ShipView, 'reserve' | 'repairs'> {
  const posts = platform.batteryId === null ? [] : campaign.batteries.get(platform.batteryId).posts;
  const placed = new Set(platform.mounts.map(({ gunId }) => gunId));
  const [days, why] = [daysToRepair(campaign.rules, platform), whyUnrepaired(campaign.rules, platform)];
  const after = fightOfPlatform(campaign, platform.id) ? ', counted from the end of the fight' : '';
  return {
    reserve: posts.flatMap(({ gunId }) => (placed.has(gunId) ? [] : mounted(campaign, gunId))),
    repairs: days === 0 ? '' : why ? `${capital(why)}.` : `Whole in ${count(days, 'day')}${after}.`,
  };
}

export function strongholdView(campaign: Campaign, stronghold: Stronghold): StrongholdView {
  const { rules } = campaign;
  const { mounts, parts, ...facts } = stronghold;
  return {
    ...facts,
    ...commonOf(campaign, stronghold),
    look: strongholdLook(rules, parts, looksOn(campaign, stronghold)),
    shoring: shoringOf(rules, facts.workers),
    parts: parts.map((part) => {
      const left = pointsLeft(rules, part);
      return {
        ...part,
        left,
        points: pointsOf(rules, part),
        overridden: part.points !== null,
        help: pointsRule(rules, part).help,
        guns: gunsOn(campaign, stronghold, part.id, left === 0),
      };
    }),
  };
}

export function shipView(campaign: Campaign, ship: Ship): ShipView {
  const { rules } = campaign;
  const { mounts, ...facts } = ship;
  const [aboard, left] = [gunsAboard(campaign, ship), ship.points - ship.taken];
  const lading = ladingOf(rules, ship.points, aboard);
  return {
    ...facts,
    ...commonOf(campaign, ship),
    left,
    look: shipLook(ship, looksOn(campaign, ship)),
    state: SHIP_STATE[stateOf(rules, ship)],
    stats: shipStats(rules, ship, aboard),
    warnings: ladingWarnings(lading),
    sides: SHIP_SIDES.map((side) => ({
      side,
      lb: lading.bySide[side],
      guns: gunsOn(campaign, ship, side, left === 0),
    })),
  };
}

export function listingOf(campaign: Campaign, platform: Platform): PlatformListing {
  const { rules } = campaign;
  const { id, name, foe, batteryId } = platform;
  const fightId = fightOfPlatform(campaign, id)?.id ?? null;
  const listing = (look: PlatformListing['look'], ...words: string[]): PlatformListing => {
    const aside = [...words, foe ? 'enemy' : ''].filter(Boolean).join(', ');
    const sunk = 'hull' in platform && isSunk(platform);
    return { id, name, foe, sunk, batteryId, fightId, look, aside: capital(aside.toLowerCase()) };
  };
  if ('hull' in platform)
    return listing(shipLook(platform), SHIP_STATE[stateOf(rules, platform)] || HULL[platform.hull]);
  const look = strongholdLook(rules, platform.parts);
  const worst = Math.max(...look.parts.map(({ ruin }) => ruin));
  return listing(look, worst === 1 ? 'breached' : worst > 0 ? 'battered' : 'whole');
}
