import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { between, distance, polar, type Point } from '../traces';
import type { Pen } from '../pen';
import { rot } from './damage';
import { forged } from './flat';
import { inlay } from './ornament';
import { carved, type Rib } from './timber';

/** The wood behind the lock, from the butt forward. */
export interface Butt {
  ribs: readonly Rib[];
  dish?: number;
  /** A metal plate or cap on the end. */
  cap?: 'plate' | 'ball';
}

/** A curved stock droops more the further it is from the wrist. */
function bend(ribs: readonly Rib[], degrees: number): Rib[] {
  const wrist: Point = [-50, 40];
  const span = Math.max(...ribs.map(([x, y]) => distance(wrist, [x, y])));
  return ribs.map((rib) => {
    const share = clamp(distance(wrist, [rib[0], rib[1]]) / span, 0, 1) * (rib[0] < wrist[0] ? 1 : 0);
    const swing = (x: number, y: number): Point =>
      polar(wrist, distance(wrist, [x, y]), (Math.atan2(y - wrist[1], x - wrist[0]) * 180) / Math.PI - degrees * share);
    return [...swing(rib[0], rib[1]), ...swing(rib[2], rib[3])];
  });
}

/** Draws in a frame that sits on the middle of a rib and points at the middle of another. */
function facing(pen: Pen, rib: Rib, next: Rib, share: number, draw: (width: number, length: number) => void): void {
  const middle = ([a, b, c, d]: Rib): Point => [(a + c) / 2, (b + d) / 2];
  const [[x, y], [toX, toY]] = [middle(rib), middle(next)];
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  pen.within({ x: x + (toX - x) * share, y: y + (toY - y) * share, turn }, () =>
    draw(distance([rib[0], rib[1]], [rib[2], rib[3]]), distance([x, y], [toX, toY])),
  );
}

/** The butt, and with it any fore-end that is cut from the same piece. */
export function stock(pen: Pen, look: GunLook, { ribs, dish = 0, cap }: Butt, fore: readonly Rib[] = []): void {
  const shaped = look.stock === 'curved' ? bend(ribs, 17) : ribs;
  const [end, next, third] = shaped as [Rib, Rib, Rib];
  carved(pen, 'wood', [...shaped, ...fore], dish);
  const across = ([x, y, toeX, toeY]: Rib, level: number): Point => between([x, y], [toeX, toeY], 0.55 + level * 0.45);
  rot(pen, look, (along, level) => {
    const [from, to, share] = along < 0.5 ? [end, next, 0.25 + along * 1.5] : [next, third, along * 2 - 1];
    return between(across(from, level), across(to, level), share);
  });
  facing(pen, end, third, 0.52, (width, length) =>
    inlay(pen, look, length * 0.5, Math.min(width * 0.36, length * 0.3)),
  );
  if (cap === 'ball') {
    facing(pen, end, next, 0, (width) => {
      const r = width * 0.62;
      pen.solid(
        'brass',
        `M${r * 0.5} ${-r * 0.8}C${-r * 0.4} ${-r * 1.5} ${-r * 1.2} ${-r * 0.7} ${-r * 1.15} ${-r * 0.15}L${-r * 1.35} 0L${-r * 1.15} ${r * 0.15}C${-r * 1.2} ${r * 0.7} ${-r * 0.4} ${r * 1.5} ${r * 0.5} ${r * 0.8}Z`,
      );
      pen.hair(
        ...[-0.5, 0, 0.35, 0.65].map(
          (level) => `M${r * 0.5} ${r * level * 0.8}Q${-r * 0.5} ${r * level * 1.7} ${-r * 1.15} ${r * level * 0.2}`,
        ),
      );
    });
  }
  if (cap === 'plate') {
    const [x, y, toeX, toeY] = end;
    const [bowX, bowY] = [(x + toeX) / 2 + (toeY - y) * dish, (y + toeY) / 2 - (toeX - x) * dish];
    const [dx, dy] = [(toeY - y) * 0.075, (x - toeX) * 0.075];
    pen.fitting(
      'brass',
      `M${x} ${y}Q${bowX} ${bowY} ${toeX} ${toeY}L${toeX + dx} ${toeY + dy - 2}Q${bowX + dx} ${bowY + dy} ${x + dx} ${y + dy}Z`,
    );
  }
}

/** The lug that a hooked gun catches over a parapet. Draw it before the wood that it hangs from. */
export function hook(pen: Pen, look: GunLook, x: number, y: number, scale = 1): void {
  if (look.stock !== 'hooked') return;
  pen.within({ x, y, scale }, () => {
    forged(pen, 'iron', 'M-14 -14L30 -14C22 4 22 34 8 48Q-4 58 -22 52Q-6 46 -6 30Q-6 10 -14 -14Z');
  });
}
