import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { band, box, circle, mix, times } from '../traces';
import type { Pen } from '../pen';
import { corrode, petals, rent } from './damage';
import { tablet } from './ornament';
import { radiusAt, rings, tube, turned, type Profile, type ProfilePoint, type Ring } from './turned';

/** A barrel along the x axis, with its breech at 0. */
export interface Barrel {
  profile: Profile;
  rings?: readonly Ring[];
  /** Where the metal comes clear of the lock, and is free for a chamber or for ornament. */
  clear?: number;
}

/** A bell mouth is what the gun is known by, so such a barrel is shown split along its side. */
const losesMuzzle = ({ burst, form }: GunLook): boolean => burst && form !== 'blunderbuss' && form !== 'spring-gun';

/** How far a barrel reaches: all the way, or to where it split. */
export const reachOf = (look: GunLook, length: number): number => length * (losesMuzzle(look) ? 0.76 : 1);

/** A gun made for cartridges loads at the breech by nature, and needs no wedged chamber. */
export const sealed = (look: GunLook): GunLook => (look.era === 'boot-hill' ? { ...look, loading: 'muzzle' } : look);

function hoops(profile: Profile, from: number, to: number): Ring[] {
  const radius = radiusAt(profile, to / 2);
  const count = clamp(Math.round((to - from) / (radius * 0.35 + 40)), 3, 12);
  const width = Math.min(((to - from) / count) * 0.32, radius * 0.6, 22);
  return times(count, (hoop) => [mix(from, to - width / 2, (hoop + 1) / count), width]);
}

/** A removable chamber with a handle like a tankard's, wedged into an open trough. */
function chamber(pen: Pen, left: number, right: number, radius: number): void {
  const [length, grip] = [right - left, clamp(radius * 0.8, 22, 40)];
  const [a, b, top, wall] = [left + length * 0.32, left + length * 0.78, -radius * 0.9, grip * 0.3];
  pen.solid(
    'iron',
    `M${a} ${top}C${a - wall} ${top - grip * 1.5} ${b + wall} ${top - grip * 1.5} ${b} ${top}L${b - wall} ${top}C${b} ${top - grip * 1.1} ${a} ${top - grip * 1.1} ${a + wall} ${top}Z`,
  );
  pen.fitting('bare');
  pen.ink(box(left, -radius, right, radius * 0.4));
  pen.within({ y: -radius * 0.35 }, () => {
    const body = radius * 0.72;
    turned(pen, 'iron', [
      [left + length * 0.17, body],
      [right - length * 0.12, body * 0.94],
      [right - length * 0.12, body * 0.7],
      [right, body * 0.62],
    ]);
  });
  const wedge = length * 0.13;
  pen.solid(
    'iron',
    `M${left - 2} ${-radius - grip * 0.6}L${left + wedge + 3} ${-radius - grip * 0.6}L${left + wedge} ${radius * 0.4}L${left + 3} ${radius * 0.4}Z`,
  );
  pen.fitting('metal', band((left + right) / 2, length + 6, radius * 0.25, radius * 0.5));
  pen.ink(...[0.1, 0.5, 0.9].map((share) => circle(mix(left, right, share), radius * 0.38, radius * 0.06)));
}

/** The second barrel of a double gun, which ages with the first but has not burst. */
export function twin(pen: Pen, look: GunLook, y: number, length: number, radius: number): void {
  const profile = tube(0, length, radius, radius * 0.94);
  pen.within({ y }, () => {
    turned(pen, 'metal', profile);
    corrode(pen, { ...look, seed: look.seed + 1, wear: look.wear * 0.6 }, profile, 0, length);
  });
}

/** Draws a barrel with all that its making, loading, ornament and history have done to it. */
export function barrel(pen: Pen, look: GunLook, { profile, rings: cast = [], clear = 0 }: Barrel): void {
  const [length] = profile.at(-1) as ProfilePoint;
  const reach = reachOf(look, length);
  const left: Profile = losesMuzzle(look)
    ? [...profile.filter(([x]) => x < reach), [reach, radiusAt(profile, reach)]]
    : profile;
  turned(pen, 'metal', left);
  corrode(pen, look, left, 0, reach);

  const bands =
    look.making === 'hooped' ? [...cast.filter(([x]) => x < length * 0.03), ...hoops(profile, clear, length)] : cast;
  const kept = bands.filter(([x]) => !losesMuzzle(look) || x < reach * 0.93);
  rings(pen, look.ornament === 'princely' ? 'brass' : 'metal', profile, kept);

  const at = (share: number): number => mix(clear, length, share);
  const panel = (from: number, to: number): void => {
    const radius = Math.min(radiusAt(profile, at(from)), radiusAt(profile, at(to)));
    tablet(pen, look, at(from), at(to), -radius * 0.12, Math.min(radius * 1.15, (at(to) - at(from)) * 0.55));
  };
  if (look.loading === 'breech') {
    const end = Math.min(at(0.25), at(0.04) + radiusAt(profile, clear) * 7);
    chamber(pen, at(0.04), end, radiusAt(profile, at(0.15)));
  } else panel(0.1, 0.24);
  if (losesMuzzle(look)) petals(pen, reach, radiusAt(profile, reach));
  else if (look.burst) rent(pen, at(0.12), at(0.62), radiusAt(profile, at(0.35)));
  else panel(0.68, 0.86);
}
