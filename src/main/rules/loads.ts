import { USUAL_LOAD, type Load } from '../../shared/model/load';
import { isFirePot } from '../../shared/terms';
import { weaponKind } from '../../shared/weapon-kinds';
import type { GunSpec } from './gun-spec';

/** As much of a load as this weapon can take, so that one order serves a battery of guns and engines. */
export function fitLoad({ pattern }: GunSpec, load: Load): Load {
  const { engine, lobs } = weaponKind(pattern);
  const pot = isFirePot(load.shot);
  if (engine) return { ...USUAL_LOAD, shot: lobs && pot ? load.shot : null };
  return { ...load, shot: pot ? null : load.shot };
}

/** Whether the shot is a dud where powder is inert. */
export function needsPowder({ pattern }: GunSpec, load: Load): boolean {
  return weaponKind(pattern).burnsPowder || load.shot === 'incendiary';
}

/** Whether a hit sets wood alight, with no roll. */
export function isFlaming({ pattern }: GunSpec, load: Load): boolean {
  return weaponKind(pattern).incendiary || isFirePot(load.shot);
}

/** Whether a hit goes on burning a creature. */
export function isGreekFire({ pattern }: GunSpec, load: Load): boolean {
  return weaponKind(pattern).incendiary || load.shot === 'greekFire';
}
