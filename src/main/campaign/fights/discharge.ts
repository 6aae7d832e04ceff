import type { NextShot } from '../../../shared/contract/shots';
import { capital } from '../../../shared/format';
import type { Fight } from '../../../shared/model/fight';
import type { Load } from '../../../shared/model/load';
import type { Working } from '../../../shared/model/log';
import type { CreatureTarget } from '../../../shared/model/target';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burstChance } from '../../rules/bursting';
import { woundOf } from '../../rules/damage';
import { figure } from '../../rules/figures';
import { faceNeeded } from '../../rules/hitting';
import { shotText } from '../../rules/firing/account';
import { attackOn, isInert } from '../../rules/firing/aiming';
import { tollText } from '../../rules/firing/narration';
import { firedOnAfter } from '../../rules/firing/schedule';
import { resolveShot, wentOff, type ShotOrder, type ShotResult } from '../../rules/firing/shot';
import { harm } from '../../rules/firing/targets';
import type { GunSpec } from '../../rules/gun-spec';
import { misfireChance } from '../../rules/misfiring';
import { drawsDamp, drawShot, lacking, shotsLeft } from '../../rules/supplies';
import { countSafeShots } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';

// What fights and quick fire share: a shot resolved and then written into the gun and the stores.

export function whyInert({ rules, header }: Campaign, place: string): string | null {
  if (!isInert(rules, header.powderPlaces, place)) return null;
  if (rules.limits.powder.value === 'nowhere') return 'Powder is inert everywhere in this campaign.';
  return place ? `Powder is inert in ${place}.` : 'Powder works only in named places, and this is none of them.';
}

/** The campaign's limit on powder, for a gun that is in no place yet. Null if it has none. */
export function powderLimit(campaign: Campaign): string | null {
  const named = campaign.rules.limits.powder.value === 'places';
  return named ? 'Powder works only in the places named under Rules.' : whyInert(campaign, '');
}

/** As `whyInert`, unless the DM has let powder burn in this fight. */
export function whyInertIn(campaign: Campaign, fight: Fight): string | null {
  return fight.powderAllowed ? null : whyInert(campaign, fight.place);
}

/** The load as the stores would supply it. A foe brings its own powder. */
export function asSupplied({ stores }: Campaign, spec: GunSpec, load: Load, foe: boolean): Load {
  return !foe && !lacking(stores, spec, load) && drawsDamp(stores, spec, load) ? { ...load, damp: true } : load;
}

/** The figures of a shot before it is fired. */
export function nextShot(
  { stores }: Campaign,
  { spec, gunner, load, sighted, rain, decision }: Omit<ShotOrder, 'sighted'> & Partial<ShotOrder>,
  foe: boolean,
): NextShot {
  const attack = sighted && attackOn(spec, gunner.shooter, sighted, load, decision);
  const dice = sighted?.kind === 'creature' && woundOf(spec, sighted.size !== 'man', load).dice;
  return {
    misfire: misfireChance(spec, rain, load),
    burst: burstChance(spec, gunner.hands, load),
    attack: attack ? { ...attack, face: faceNeeded(attack) } : null,
    damage: dice ? { count: dice.count * figure(spec, 'barrels'), sides: dice.sides } : null,
    shotsLeft: foe ? null : shotsLeft(stores, spec, load),
  };
}

/** The working of whatever dice `roll` throws. */
export function worked<Value extends Omit<Working, 'dice'>>({ dice }: Draft, roll: () => Value): Value & Working {
  const first = dice.rolled.length;
  const value = roll();
  return { ...value, dice: dice.rolled.slice(first) };
}

/** Harms the creatures, and gives the words for any who fall. */
export function woundAndTell(target: CreatureTarget, damage: number, turn: number): string[] {
  const { fallen } = target;
  harm(target, damage);
  return tollText({ target, felled: target.fallen - fallen }, turn).map(capital);
}

/** The caller has checked that the gun can fire and that the stores can supply it. */
export function discharge(
  draft: Draft,
  gunId: string,
  shot: Omit<ShotOrder, 'spec' | 'affords'>,
  { day, foe }: { day: number; foe: boolean },
): { result: ShotResult; working: Working } {
  const spec = specOf(draft, gunId);
  const load = asSupplied(draft, spec, shot.load, foe);
  const affords = (wrong: Load): boolean => foe || !lacking(draft.stores, spec, wrong);
  const { result, ...working } = worked(draft, () => {
    const rolled = resolveShot({ ...shot, spec, load, affords }, draft.dice);
    const decided = shot.decision?.firing || shot.decision?.aim ? ' (the DM’s call)' : '';
    return { result: rolled, title: `${spec.gun.name} ${shotText(rolled, load)}${decided}`, totals: rolled.totals };
  });
  if (!wentOff(result)) return { result, working };

  if (!foe) drawShot(draft.stores, spec, result.load);
  // A plain copy, since a volley reads each gun many times and a draft is slow to read.
  const gun = draft.guns.put({ ...spec.gun, firedOn: firedOnAfter(spec, day) });
  if (result.outcome === 'burst') {
    gun.shots += 1;
    gun.wrecked = true;
  } else countSafeShots(gun, 1, draft.rules);
  if (weaponKind(spec.pattern).usedOnce) gun.status = 'lost';
  return { result, working };
}
