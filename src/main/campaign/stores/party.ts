import type { BatteryGun } from '../../../shared/model/battery';
import type { Gun } from '../../../shared/model/gun';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Want } from '../../rules/stores/stocking';
import { inService } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';

/** By gun, the posts of the foe's batteries or of the party's. */
export function postsOf(campaign: Campaign, foe: boolean): Map<string, BatteryGun> {
  const batteries = campaign.batteries.all().filter((battery) => battery.foe === foe);
  return new Map(batteries.flatMap(({ posts }) => posts.map((post) => [post.gunId, post])));
}

/** The guns that draw on the stores: held, whole and in no foe's battery. */
export function partyGuns(campaign: Campaign, guns = campaign.guns.all()): Gun[] {
  const foes = postsOf(campaign, true);
  return guns.filter((gun) => inService(gun) && !foes.has(gun.id));
}

/** Each gun with the load that its battery gives it, or else its usual one. */
export function withLoads(campaign: Campaign, guns: Gun[]): Want[] {
  const posts = postsOf(campaign, false);
  return guns.map((gun) => ({ spec: specOf(campaign, gun), load: posts.get(gun.id)?.load ?? USUAL_LOAD }));
}
