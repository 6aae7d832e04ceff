import type { PlatformInFight, ShipInFight } from '../../../shared/contract/fights';
import { groupBy, sumOf } from '../../../shared/lists';
import type { CombatantOf } from '../../../shared/model/combatant';
import type { Stronghold } from '../../../shared/model/platform';
import { SHIP_SIDES } from '../../../shared/platforms';
import { shipLook, strongholdLook } from '../../rules/platforms/looks';
import { heaviestOf, ladingOf, mishapChance } from '../../rules/platforms/ships';
import { unfit } from '../../rules/service';
import { gunsAboard } from '../platforms/platforms';
import { looksOn } from '../platforms/views';
import { isCarrier, type Field } from './field';

// Strongholds and ships as a fight shows them.

/** The men of its garrison who have not been called out. */
export function garrisonWithin(field: Field, { id, garrison }: Stronghold): number {
  const out = field.fight.combatants.filter((one) => one.kind === 'troop' && one.garrisonOf === id);
  return Math.max(0, garrison - sumOf(out, (one) => field.standing(one)));
}

/** A fight that is over has none, since their records have moved on. */
export function platformsOf(field: Field): PlatformInFight[] {
  const { campaign, fight } = field;
  const carriers = fight.ending ? [] : fight.combatants.filter(isCarrier);
  return [...groupBy(carriers, ({ platformId }) => platformId).values()].map((like) => {
    const [{ foe, hidden, alight, id: first }] = like;
    const platform = field.platformOf(like[0]);
    const common = { id: platform.id, name: platform.name, foe, hidden };
    const guns = looksOn(campaign, platform);
    if ('hull' in platform) {
      const look = shipLook({ ...platform, alight: platform.alight || alight }, guns);
      return { ...common, look, combatantIds: [first], garrison: 0 };
    }
    const byPart = new Map(like.map((one) => [one.kind === 'part' && one.partId, one.id]));
    return {
      ...common,
      look: strongholdLook(campaign.rules, platform.parts, guns),
      combatantIds: platform.parts.flatMap(({ id }) => byPart.get(id) ?? []),
      garrison: garrisonWithin(field, platform),
    };
  });
}

export function shipInFight({ campaign, fight }: Field, one: CombatantOf<'ship'>): ShipInFight {
  if (fight.ending) return { sides: [], lading: null, mishap: null };
  const ship = campaign.ships.get(one.platformId);
  const aboard = gunsAboard(campaign, ship);
  const lading = ladingOf(campaign.rules, ship.points, aboard);
  const fit = aboard.filter(({ spec }) => !unfit(spec));
  const heaviest = heaviestOf(fit.flatMap(({ spec, at }) => (at === one.bearing ? spec : [])));
  return {
    sides: SHIP_SIDES.map((side) => ({ side, guns: fit.filter(({ at }) => at === side).length })),
    lading: lading.overloaded ? 'Overloaded' : lading.lopsided ? 'Lopsided' : null,
    mishap: heaviest ? mishapChance(heaviest, lading) : null,
  };
}
