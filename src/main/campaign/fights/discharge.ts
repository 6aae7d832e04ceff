import type { NextShot } from '../../../shared/contract/shots';
import type { Fight } from '../../../shared/model/fight';
import type { Load } from '../../../shared/model/load';
import type { Working } from '../../../shared/model/log';
import type { Rolled } from '../../../shared/model/shot';
import type { Stores } from '../../../shared/model/stores';
import { Refusal } from '../../../shared/result';
import { askText, readRolls, type ShotFaces } from '../../../shared/rolls';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burstChance } from '../../rules/bursting';
import { shotText } from '../../rules/firing/account';
import { attackOn, isInert } from '../../rules/firing/aiming';
import { asksOf, type Lottery } from '../../rules/firing/asks';
import { afterSave } from '../../rules/firing/blast';
import { firedOnAfter } from '../../rules/firing/schedule';
import { resolveShot, wentOff, type ShotOrder, type ShotResult } from '../../rules/firing/shot';
import type { GunSpec } from '../../rules/gun-spec';
import { faceNeeded } from '../../rules/hitting';
import { misfireChance } from '../../rules/misfiring';
import { drawsDamp, drawShot, lacking, shotsLeft } from '../../rules/supplies';
import { countSafeShots } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';

// What fights and quick fire share: shots resolved and then written into the gun and the stores.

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

/** A foe, or a troop, brings its own powder. */
function storesFor({ stores }: Campaign, { gun }: GunSpec, foe: boolean): Stores | null {
  return foe || gun.status === 'troop' ? null : stores;
}

/** What the gun lacks for one shot, in words, or null. */
export function wanting(campaign: Campaign, spec: GunSpec, load: Load, foe: boolean): string | null {
  return lacking(storesFor(campaign, spec, foe), spec, load);
}

/** The load as the stores would supply it. */
export function asSupplied(campaign: Campaign, spec: GunSpec, load: Load, foe: boolean): Load {
  const stores = storesFor(campaign, spec, foe);
  return !lacking(stores, spec, load) && drawsDamp(stores, spec, load) ? { ...load, damp: true } : load;
}

/** The figures of a shot before it is fired. */
export function nextShot(
  campaign: Campaign,
  order: Omit<ShotOrder, 'sighted'> & Partial<ShotOrder>,
  { foe, lottery, mostShots }: { foe: boolean; lottery?: Lottery; mostShots: number },
): NextShot {
  const { spec, gunner, sighted, rain, decision } = order;
  const load = asSupplied(campaign, spec, order.load, foe);
  const attack = sighted && attackOn(spec, gunner.shooter, sighted, load, decision);
  const [misfire, burst] = [misfireChance(spec, rain, load), burstChance(spec, gunner.hands, load)];
  const left = shotsLeft(storesFor(campaign, spec, foe), spec, load);
  return {
    ...{ misfire, burst, shotsLeft: left },
    attack: attack ? { ...attack, face: faceNeeded(attack) } : null,
    asks: asksOf({ ...order, load }, { misfire: misfire.value, burst: burst.value }, lottery),
    mostShots: Math.min(mostShots, left || mostShots),
  };
}

/** The shots that a player has rolled for; undefined where nothing is typed. */
export function shotsRolled(
  { text, asked }: Rolled,
  next: NextShot,
  name: string,
  field: string,
): ShotFaces[] | undefined {
  if (!text.trim()) return undefined;
  const needed = askText(next.asks);
  if (asked !== needed) {
    throw new Refusal('bad-input', `${name} now needs other dice than were typed: ${needed || 'none'}.`, field);
  }
  const read = readRolls(text, next.asks, next.mostShots);
  if ('error' in read) throw new Refusal('bad-input', `${name}: ${read.error}`, field);
  return read.length > 0 ? read : undefined;
}

/** The working of whatever dice `roll` throws. */
export function worked<Value extends Omit<Working, 'dice'>>({ dice }: Draft, roll: () => Value): Value & Working {
  const first = dice.rolled.length;
  const value = roll();
  return { ...value, dice: dice.rolled.slice(first) };
}

/** One shot, rolled and paid for. */
export interface Discharge {
  result: ShotResult;
  working: Working;
  /** The damage of a burst or a flash, for whoever fired to take. */
  toFirer: number;
}

type Aim = Pick<ShotOrder, 'sighted' | 'sizes'>;

interface Shooting<Aimed> extends Pick<ShotOrder, 'gunner' | 'load' | 'rain' | 'inert' | 'decision'> {
  gunId: string;
  foe: boolean;
  day: number;
  /** The firer's save against breath. Null for a crew, and for anyone whose hit points are kept elsewhere. */
  save: number | null;
  /** One for each shot to be tried, with whatever dice were rolled for it at the table. */
  faces: ShotFaces[];
  /** `again` is whether a shot has just gone before. */
  aim(again: boolean): Aimed;
}

function harmToFirer(
  { dice }: Draft,
  { gunId, save, gunner }: Shooting<Aim>,
  { flash = 0, blast }: ShotResult,
): number {
  if (save === null) return gunner.characters ? 0 : flash;
  if (!blast?.caught) return flash;
  return blast.radiusFt ? afterSave(dice, gunId, blast.damage, save) : blast.damage;
}

function discharge<Aimed extends Aim>(draft: Draft, shooting: Shooting<Aimed>, again: boolean): Discharge & Aimed {
  const { gunId, foe, day, decision } = shooting;
  const spec = specOf(draft, gunId);
  const load = asSupplied(draft, spec, shooting.load, foe);
  const affords = (wrong: Load): boolean => !wanting(draft, spec, wrong, foe);
  const { shot, ...working } = worked(draft, () => {
    const aimed = shooting.aim(again);
    const result = resolveShot({ ...shooting, ...aimed, spec, load, affords }, draft.dice);
    const decided = decision?.firing || decision?.aim ? ' (the DM’s call)' : '';
    return {
      shot: { ...aimed, result, toFirer: harmToFirer(draft, shooting, result) },
      title: `${spec.gun.name} ${shotText(result, load)}${decided}`,
      totals: result.totals,
    };
  });
  const { result } = shot;
  if (!wentOff(result)) return { ...shot, working };

  // A plain copy, since a volley reads each gun many times and a draft is slow to read.
  const gun = draft.guns.put({ ...spec.gun, firedOn: firedOnAfter(spec, day) });
  drawShot(storesFor(draft, spec, foe), { ...spec, gun }, result.load);
  if (result.outcome === 'burst') {
    gun.shots += 1;
    gun.wrecked = true;
  } else countSafeShots(gun, 1, draft.rules);
  // A troop's charge was never in the armory, to be lost from it.
  if (weaponKind(spec.pattern).usedOnce)
    Object.assign(gun, gun.status === 'troop' ? { wrecked: true } : { status: 'lost' });
  return { ...shot, working };
}

/** Shot after shot, until one fails or there is nothing left to fire. The caller has checked that the gun can fire. */
export function fireShots<Aimed extends Aim>(draft: Draft, shooting: Shooting<Aimed>): (Discharge & Aimed)[] {
  const { gunId, load, foe } = shooting;
  const shots: (Discharge & Aimed)[] = [];
  for (const faces of shooting.faces) {
    if (wanting(draft, specOf(draft, gunId), load, foe)) break;
    draft.dice.give(gunId, faces);
    const shot = discharge(draft, shooting, shots.length > 0);
    shots.push(shot);
    if (shot.result.outcome !== 'hit' && shot.result.outcome !== 'miss') break;
  }
  return shots;
}
