import { POWDER, SHOT } from '../../shared/labels';
import { sumOf } from '../../shared/lists';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Ball, Stores } from '../../shared/model/stores';
import { isFirePot } from '../../shared/terms';
import { millipounds, nearest } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import { boreOf, figure, isLoose, powderOf } from './figures';
import type { GunSpec } from './gun-spec';

type Pile = Stores['balls'][number];

const PLAIN_BALLS: readonly string[] = ['iron', 'stone', 'lead'] satisfies Ball[];

/** The ball that a load calls for; null where it takes pellets, scrap or nothing. */
export function ballFor(spec: GunSpec, load: Load): Ball | null {
  const shot = load.shot ?? spec.pattern.usualShot;
  if (isLoose(shot) || isFirePot(shot) || figure(spec, 'shotLb') === 0) return null;
  return shot === 'heated' ? 'iron' : shot;
}

/** A gun of the DM's own may have shot but no bore, and its shot still needs a size to be kept by. */
export function ballSize(spec: GunSpec): number {
  return Math.max(0.01, nearest(boreOf(spec).value, 100));
}

/** The piles that a load can come from, in the order they are used. Any plain ball serves as the usual one. */
function pilesFor(stores: Stores, spec: GunSpec, load: Load): Pile[] {
  const wanted = ballFor(spec, load);
  const anyPlain = load.shot === null && PLAIN_BALLS.includes(wanted ?? '');
  const bore = ballSize(spec);
  const side = { true: 0, undersize: -1, oversize: 1 }[load.fit];
  const gap = (pile: Pile): number => Math.round((pile.boreIn - bore) * 100);
  return stores.balls
    .filter(
      (pile) => (anyPlain ? PLAIN_BALLS.includes(pile.kind) : pile.kind === wanted) && Math.sign(gap(pile)) === side,
    )
    .sort((a, b) => Math.abs(gap(a)) - Math.abs(gap(b)) || Number(b.kind === wanted) - Number(a.kind === wanted));
}

export function looseShot(spec: GunSpec, load: Load): 'pellets' | 'scrap' | null {
  const shot = load.shot ?? spec.pattern.usualShot;
  return isLoose(shot) ? shot : null;
}

/** One shot's pellets or scrap, in thousandths of a pound. */
export function looseWeight(spec: GunSpec): number {
  return Math.max(1, millipounds(figure(spec, 'shotLb') * figure(spec, 'barrels')));
}

export function chargesLeft(stores: Stores, spec: GunSpec, load: Load): number {
  const charge = millipounds(powderOf(spec, load).value);
  const { dry, damp } = stores.powder[load.powder];
  return charge === 0 ? Infinity : Math.floor((dry + damp) / charge);
}

export function loadsLeft(stores: Stores, spec: GunSpec, load: Load): number {
  if (figure(spec, 'shotLb') === 0) return Infinity;
  const loose = looseShot(spec, load);
  if (loose) return Math.floor(stores.goods[loose] / looseWeight(spec));
  const balls = sumOf(pilesFor(stores, spec, load), (pile) => pile.count);
  return Math.floor(balls / figure(spec, 'barrels'));
}

/** Cartridges cannot be made from powder and lead, so the stores are no use to it. */
export function takesCartridges({ pattern }: GunSpec): boolean {
  return pattern.era === 'boot-hill' && weaponKind(pattern).firearm;
}

/** The stores that a gun's next shot would come from. Here and below, a foe's gun is given null for the stores. */
function drawnOn(stores: Stores | null, spec: GunSpec): Stores | null {
  return spec.rules.tracking.supplies.value && !spec.gun.carried && !takesCartridges(spec) ? stores : null;
}

/** Its own and the stores', if it had them to itself. Null where nothing counts them, or it needs none. */
export function shotsLeft(stores: Stores | null, spec: GunSpec, load: Load = USUAL_LOAD): number | null {
  const { carried } = spec.gun;
  if (!stores || !spec.rules.tracking.supplies.value) return carried;
  const stored = takesCartridges(spec) ? 0 : Math.min(chargesLeft(stores, spec, load), loadsLeft(stores, spec, load));
  return Number.isFinite(stored) ? stored + (carried ?? 0) : null;
}

function noPowder({ powder }: Load): string {
  return powder === 'standard' ? 'no powder' : `no ${POWDER[powder].toLowerCase()}`;
}

function noShot(spec: GunSpec, load: Load): string {
  return load.shot || looseShot(spec, load)
    ? `no ${SHOT[load.shot ?? spec.pattern.usualShot].toLowerCase()}`
    : 'no shot that fits';
}

/** What it lacks for one shot, in words, or null. */
export function lacking(held: Stores | null, spec: GunSpec, load: Load = USUAL_LOAD): string | null {
  if (shotsLeft(held, spec, load) !== 0) return null;
  const stores = drawnOn(held, spec);
  if (!stores) return takesCartridges(spec) ? 'no cartridges' : 'no shots left';
  return chargesLeft(stores, spec, load) === 0 ? noPowder(load) : noShot(spec, load);
}

/** Dry powder goes first, so a charge is damp only when that runs short. */
export function drawsDamp(held: Stores | null, spec: GunSpec, load: Load): boolean {
  const stores = drawnOn(held, spec);
  return !!stores && stores.powder[load.powder].dry < millipounds(powderOf(spec, load).value);
}

/** One thing that a shot takes from the stores. Guns that draw on the same keg or pile give it the same `key`. */
export interface Need {
  amount: number;
  from: { key: unknown; held: number }[];
  lack: string;
}

/** What `drawShot` takes once the gun's own shots are gone, for reckoning ahead. Null where the stores are no use. */
export function needsOf(held: Stores, spec: GunSpec, load: Load): Need[] | null {
  if (!spec.rules.tracking.supplies.value || takesCartridges(spec)) return null;
  const keg = held.powder[load.powder];
  const from = [{ key: keg, held: keg.dry + keg.damp }];
  const powder = { amount: millipounds(powderOf(spec, load).value), from, lack: noPowder(load) };
  if (figure(spec, 'shotLb') === 0) return [powder];
  const loose = looseShot(spec, load);
  const shot = loose
    ? { amount: looseWeight(spec), from: [{ key: loose, held: held.goods[loose] }] }
    : { amount: figure(spec, 'barrels'), from: pilesFor(held, spec, load).map((key) => ({ key, held: key.count })) };
  return [powder, { ...shot, lack: noShot(spec, load) }];
}

/** Changes the gun, or else the stores: takes one shot's powder and ball. The caller has checked `lacking`. */
export function drawShot(held: Stores | null, spec: GunSpec, load: Load): void {
  const stores = drawnOn(held, spec);
  if (spec.gun.carried) spec.gun.carried -= 1;
  if (!stores) return;
  const keg = stores.powder[load.powder];
  const charge = millipounds(powderOf(spec, load).value);
  const dry = Math.min(keg.dry, charge);
  keg.dry -= dry;
  keg.damp -= charge - dry;

  if (figure(spec, 'shotLb') === 0) return;
  const loose = looseShot(spec, load);
  if (loose) stores.goods[loose] -= looseWeight(spec);
  else takeBalls(stores, spec, load, figure(spec, 'barrels'));
}

/** Changes the stores: takes as many of these balls as there are, and gives the number still wanting. */
export function takeBalls(stores: Stores, spec: GunSpec, load: Load, count: number): number {
  let needed = count;
  for (const pile of pilesFor(stores, spec, load)) {
    const taken = Math.min(needed, pile.count);
    pile.count -= taken;
    needed -= taken;
  }
  return needed;
}
