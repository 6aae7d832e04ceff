import { POWDER, SHOT } from '../../shared/labels';
import { sumOf } from '../../shared/lists';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Ball, Stores } from '../../shared/model/stores';
import { isFirePot } from '../../shared/terms';
import { millipounds, nearest } from '../../shared/units';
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

/** If this gun had the stores to itself. Null where supplies are not tracked, or it needs none. */
export function shotsLeft(stores: Stores, spec: GunSpec, load: Load = USUAL_LOAD): number | null {
  if (!spec.rules.tracking.supplies.value) return null;
  const left = Math.min(chargesLeft(stores, spec, load), loadsLeft(stores, spec, load));
  return Number.isFinite(left) ? left : null;
}

/** What the stores lack for one shot, in words, or null. */
export function lacking(stores: Stores, spec: GunSpec, load: Load = USUAL_LOAD): string | null {
  if (shotsLeft(stores, spec, load) !== 0) return null;
  if (chargesLeft(stores, spec, load) === 0)
    return load.powder === 'standard' ? 'no powder' : `no ${POWDER[load.powder].toLowerCase()}`;
  return load.shot || looseShot(spec, load)
    ? `no ${SHOT[load.shot ?? spec.pattern.usualShot].toLowerCase()}`
    : 'no shot that fits';
}

/** Dry powder goes first, so a charge is damp only when that runs short. */
export function drawsDamp(stores: Stores, spec: GunSpec, load: Load): boolean {
  return spec.rules.tracking.supplies.value && stores.powder[load.powder].dry < millipounds(powderOf(spec, load).value);
}

/** Changes the stores: takes one shot's powder and ball. The caller has checked `lacking`. */
export function drawShot(stores: Stores, spec: GunSpec, load: Load): void {
  if (!spec.rules.tracking.supplies.value) return;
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
