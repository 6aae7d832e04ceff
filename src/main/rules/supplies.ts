import { POWDER, SHOT } from '../../shared/labels';
import { sumOf } from '../../shared/lists';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Ball, Stores } from '../../shared/model/stores';
import { millipounds, nearest } from '../../shared/units';
import { boreOf, figure, powderOf } from './figures';
import type { Piece } from './piece';

type Pile = Stores['balls'][number];

const PLAIN_BALLS: readonly string[] = ['iron', 'stone', 'lead'] satisfies Ball[];

/** The ball that a load calls for; null where it takes pellets, scrap or nothing. */
export function ballFor(piece: Piece, load: Load): Ball | null {
  const shot = load.shot ?? piece.pattern.usualShot;
  if (shot === 'pellets' || shot === 'scrap' || figure(piece, 'shotLb') === 0) return null;
  return shot === 'heated' ? 'iron' : shot;
}

/** A gun of the DM's own may have shot but no bore, and its shot still needs a size to be kept by. */
export function ballSize(piece: Piece): number {
  return Math.max(0.01, nearest(boreOf(piece).value, 100));
}

/** The piles that a load can come from, in the order they are used. Any plain ball serves as the usual one. */
function pilesFor(stores: Stores, piece: Piece, load: Load): Pile[] {
  const wanted = ballFor(piece, load);
  const anyPlain = load.shot === null && PLAIN_BALLS.includes(wanted ?? '');
  const bore = ballSize(piece);
  const side = { true: 0, undersize: -1, oversize: 1 }[load.fit];
  const gap = (pile: Pile): number => Math.round((pile.boreIn - bore) * 100);
  return stores.balls
    .filter(
      (pile) => (anyPlain ? PLAIN_BALLS.includes(pile.kind) : pile.kind === wanted) && Math.sign(gap(pile)) === side,
    )
    .sort((a, b) => Math.abs(gap(a)) - Math.abs(gap(b)) || Number(b.kind === wanted) - Number(a.kind === wanted));
}

export function looseShot(piece: Piece, load: Load): 'pellets' | 'scrap' | null {
  const shot = load.shot ?? piece.pattern.usualShot;
  return shot === 'pellets' || shot === 'scrap' ? shot : null;
}

/** One shot's pellets or scrap, in thousandths of a pound. */
export function looseWeight(piece: Piece): number {
  return Math.max(1, millipounds(figure(piece, 'shotLb') * figure(piece, 'barrels')));
}

export function chargesLeft(stores: Stores, piece: Piece, load: Load): number {
  const charge = millipounds(powderOf(piece, load).value);
  const { dry, damp } = stores.powder[load.powder];
  return charge === 0 ? Infinity : Math.floor((dry + damp) / charge);
}

export function loadsLeft(stores: Stores, piece: Piece, load: Load): number {
  if (figure(piece, 'shotLb') === 0) return Infinity;
  const loose = looseShot(piece, load);
  if (loose) return Math.floor(stores.goods[loose] / looseWeight(piece));
  const balls = sumOf(pilesFor(stores, piece, load), (pile) => pile.count);
  return Math.floor(balls / figure(piece, 'barrels'));
}

/** If this gun had the stores to itself. Null where supplies are not tracked, or it needs none. */
export function shotsLeft(stores: Stores, piece: Piece, load: Load = USUAL_LOAD): number | null {
  if (!piece.rules.tracking.supplies.value) return null;
  const left = Math.min(chargesLeft(stores, piece, load), loadsLeft(stores, piece, load));
  return Number.isFinite(left) ? left : null;
}

/** What the stores lack for one shot, in words, or null. */
export function lacking(stores: Stores, piece: Piece, load: Load = USUAL_LOAD): string | null {
  if (shotsLeft(stores, piece, load) !== 0) return null;
  if (chargesLeft(stores, piece, load) === 0)
    return load.powder === 'standard' ? 'no powder' : `no ${POWDER[load.powder].toLowerCase()}`;
  return load.shot || looseShot(piece, load)
    ? `no ${SHOT[load.shot ?? piece.pattern.usualShot].toLowerCase()}`
    : 'no shot that fits';
}

/** Dry powder goes first, so a charge is damp only when that runs short. */
export function drawsDamp(stores: Stores, piece: Piece, load: Load): boolean {
  return (
    piece.rules.tracking.supplies.value && stores.powder[load.powder].dry < millipounds(powderOf(piece, load).value)
  );
}

/** Changes the stores: takes one shot's powder and ball. The caller has checked `lacking`. */
export function drawShot(stores: Stores, piece: Piece, load: Load): void {
  if (!piece.rules.tracking.supplies.value) return;
  const keg = stores.powder[load.powder];
  const charge = millipounds(powderOf(piece, load).value);
  const dry = Math.min(keg.dry, charge);
  keg.dry -= dry;
  keg.damp -= charge - dry;

  if (figure(piece, 'shotLb') === 0) return;
  const loose = looseShot(piece, load);
  if (loose) stores.goods[loose] -= looseWeight(piece);
  else takeBalls(stores, piece, load, figure(piece, 'barrels'));
}

/** Changes the stores: takes as many of these balls as there are, and gives the number still wanting. */
export function takeBalls(stores: Stores, piece: Piece, load: Load, count: number): number {
  let needed = count;
  for (const pile of pilesFor(stores, piece, load)) {
    const taken = Math.min(needed, pile.count);
    pile.count -= taken;
    needed -= taken;
  }
  return needed;
}
