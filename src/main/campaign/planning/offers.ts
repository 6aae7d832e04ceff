import type { Structure } from '../../../shared/contract/planner';
import { LIMITS } from '../../../shared/limits';
import type { Crew } from '../../../shared/model/battery';
import type { Gun } from '../../../shared/model/gun';
import { USUAL_LOAD } from '../../../shared/model/load';
import { weaponKind } from '../../../shared/weapon-kinds';
import { experiencedWith, leastCrew } from '../../rules/crews';
import { siegeValue } from '../../rules/damage';
import { outOfRange } from '../../rules/firing/aiming';
import { sightedStructure, type ForecastGun } from '../../rules/odds/gunfire';
import { factsOf } from '../../rules/odds/outlook';
import type { GunOffer } from '../../rules/odds/suggest';
import { inBookOrder, whyNotOffered } from '../../rules/patterns/catalog';
import { standardSpec, type GunSpec } from '../../rules/gun-spec';
import { priceOf } from '../../rules/prices';
import { unfit } from '../../rules/service';
import { gunnerOf } from '../batteries/gunners';
import { specOf, type Campaign } from '../campaign';
import { holderOf } from '../holders';
import { runningFights } from '../running-fights';
import { postsOf } from '../stores/party';

/** More kinds than this could not be searched in time. */
const MOST_KINDS = 40;

const keepsFiring = (spec: GunSpec): boolean => !weaponKind(spec.pattern).usedOnce && !weaponKind(spec.pattern).trap;

function laid(campaign: Campaign, spec: GunSpec, crew: Crew, structure: Structure, drilled: boolean): ForecastGun {
  const { hands, shooter, men } = gunnerOf(campaign, spec, drilled ? experiencedWith(crew, spec.pattern.id) : crew);
  const sighted = sightedStructure(structure.material, structure.size, structure.yards);
  return { spec, hands, shooter, men, load: USUAL_LOAD, sighted };
}

export function shopOffers(campaign: Campaign, structure: Structure, drilled: boolean): GunOffer[] {
  const { rules } = campaign;
  return inBookOrder(campaign.patterns.all())
    .filter((pattern) => !whyNotOffered(pattern, rules))
    .map((pattern) => standardSpec(pattern, rules))
    .filter(keepsFiring)
    .map((spec) => ({
      gun: laid(campaign, spec, leastCrew(spec), structure, drilled),
      gunIds: [],
      priceCp: priceOf(spec).cp,
      freeShots: rules.sundry.outfit.value,
    }));
}

/** Every gun that could be moved to a new battery, with the crew that it would bring. */
export function ownedOffers(campaign: Campaign, structure: Structure, drilled: boolean): GunOffer[] {
  const posts = postsOf(campaign, false);
  const fighting = runningFights(campaign).flatMap(({ stations }) => stations.map(({ gunId }) => gunId));
  const taken = new Set([...postsOf(campaign, true).keys(), ...fighting]);
  const offers = new Map<string, GunOffer>();
  const add = (record: Gun): void => {
    const spec = specOf(campaign, record);
    if (taken.has(record.id) || unfit(spec) || !keepsFiring(spec)) return;
    const crew = posts.get(record.id)?.crew ?? leastCrew(spec, holderOf(campaign, record));
    const gun = laid(campaign, spec, { ...crew, men: leastCrew(spec).men }, structure, drilled);
    const key = JSON.stringify([factsOf(record), gun.hands, gun.shooter]);
    const offer = offers.get(key) ?? { gun, gunIds: [], priceCp: 0, freeShots: 0 };
    if (offer.gunIds.length < LIMITS.batteryGuns) offer.gunIds.push(record.id);
    offers.set(key, offer);
  };
  campaign.guns.all().forEach(add);
  return [...offers.values()];
}

/** Where there are too many kinds, keeps the freshest of each pattern by turns, of those that can do harm. */
export function fewEnough(offers: GunOffer[]): { offers: GunOffer[]; partial: boolean } {
  if (offers.length <= MOST_KINDS) return { offers, partial: false };
  const useful = offers.filter(
    ({ gun: { spec, sighted, load } }) =>
      siegeValue(spec, sighted.material).value > 0 && !outOfRange(spec, sighted, load),
  );
  const turns = new Map<string, number>();
  const kept = (useful.length ? useful : offers)
    .map((offer) => ({ offer, gun: offer.gun.spec.gun }))
    .sort((a, b) => a.gun.wearParts - b.gun.wearParts || a.gun.shotsSinceService - b.gun.shotsSinceService)
    .map(({ offer, gun }) => ({
      offer,
      turn: turns.set(gun.patternId, (turns.get(gun.patternId) ?? 0) + 1).get(gun.patternId) ?? 0,
    }))
    .sort((a, b) => a.turn - b.turn);
  return { offers: kept.slice(0, MOST_KINDS).map(({ offer }) => offer), partial: useful.length > MOST_KINDS };
}
