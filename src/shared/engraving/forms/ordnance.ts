// Single-barrelled artillery. Each form returns how many units of the sheet make an inch.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { circle, mix, times } from '../traces';
import { barrel } from '../parts/barrel';
import { smoke } from '../parts/ground';
import { lock } from '../parts/locks';
import { mounted, BARREL_LENGTH } from '../parts/mounts';
import { radiusAt, tube, turned, type Profile, type Ring } from '../parts/turned';
import type { Pen } from '../pen';

/** The bore as drawn. Beyond these proportions a barrel would be a hair or a drum. */
const boreOf = (look: GunLook, least: number, most: number): number =>
  BARREL_LENGTH * clamp(look.boreIn / look.lengthIn, least, most);

/** An early gun is fired at its bare vent; a later one has a lock beside it. */
export function vent(pen: Pen, look: GunLook, x: number, radius: number): void {
  if (look.era !== 'early') return lock(pen, look.era, { x: x + 20, y: -radius + 2, scale: 0.7 });
  pen.fitting(
    'metal',
    `M${x - 9} ${-radius + 1}L${x - 6} ${-radius - 6}L${x + 6} ${-radius - 6}L${x + 9} ${-radius + 1}Z`,
  );
  if (!look.burst && look.wear < 60) smoke(pen, x, -radius - 5);
}

function dolphin(pen: Pen, look: GunLook, x: number, y: number, scale: number): void {
  pen.within({ x, y, scale }, () => {
    pen.solid(
      look.ornament === 'princely' ? 'brass' : 'metal',
      'M-27 5C-27 -4 -33 -7 -43 -6Q-38 -11 -34 -12Q-39 -17 -39 -24Q-31 -20 -27 -13C-25 -30 -12 -38 2 -38Q10 -47 20 -44Q16 -40 18 -35C31 -29 34 -17 33 -9Q38 -5 43 -8Q43 3 34 5L17 5C19 -8 16 -24 1 -25C-14 -25 -19 -12 -18 5Z',
    );
    pen.ink(circle(27, -10, 2.2));
    pen.hair(
      'M18 -15Q24 -21 31 -19M13 -23Q19 -24 21 -30M4 -27Q8 -30 7 -35M-6 -26Q-3 -30 -6 -34M-14 -20Q-13 -26 -17 -28M26 0Q33 1 38 -2',
    );
  });
}

export function cannon(pen: Pen, look: GunLook): number {
  const bore = boreOf(look, 1 / 52, 1 / 5);
  // Long, small-bored guns are thick in the breech for their bore and taper hard; battering pieces are nearer a tube.
  const stoutness = clamp((bore / BARREL_LENGTH - 0.025) / 0.06, 0, 1);
  // Heavy guns were cast with thicker walls, too.
  const walls = mix(0.88, 1.14, clamp((look.boreIn - 1) / 6, 0, 1));
  const base = Math.min(bore * mix(1.62, 1.24, stoutness) * walls, 70 + bore * 0.4);
  const neck = base * mix(0.54, 0.76, stoutness);
  const at = (share: number, step = 0): [number, number] => [
    BARREL_LENGTH * share,
    mix(base, neck, share) + step * base,
  ];
  const [first, second] = [mix(0.26, 0.33, stoutness), mix(0.5, 0.54, stoutness)];
  const [knob, moulding] = [clamp(base * 0.36, 12, 27), clamp(base * 0.17, 6.5, 13)];
  const swell = BARREL_LENGTH - clamp(neck * 2.6, 56, 84);
  const back = -base * 0.36;
  const tiller = look.boreIn < 1.75 ? 52 : 0;
  const profile: Profile = [
    [back - knob * 2.6 - tiller, knob * 0.3],
    [back - knob * 1.75 - tiller, knob, knob * 0.2],
    [back - knob * 0.9 - tiller, knob * 0.5, knob * 0.18],
    [back, knob * 0.85, -knob * 0.18],
    [0, base, base * 0.13],
    at(first, 0.03),
    at(first, -0.02),
    at(second, 0),
    at(second, -0.05),
    [swell, neck],
    [BARREL_LENGTH - 20, neck * 1.36, -neck * 0.1],
    [BARREL_LENGTH - 7, neck * 1.18, neck * 0.1],
    [BARREL_LENGTH - 7, neck * 1.02],
    [BARREL_LENGTH, neck * 1.02],
  ];
  const astragal = (x: number): Ring[] => [[x, moulding * 0.75]];
  const reinforce = (x: number): Ring[] => [
    [x, moulding * 1.35],
    [x + moulding * 1.02, moulding * 0.65],
  ];
  const rings = [
    ...reinforce(moulding * 0.6),
    ...astragal(BARREL_LENGTH * 0.075),
    ...reinforce(BARREL_LENGTH * first - moulding * 1.6),
    ...(look.boreIn > 2.2 ? reinforce(BARREL_LENGTH * second) : []),
    ...(look.lengthIn > 100 ? astragal(BARREL_LENGTH * 0.635) : []),
    ...astragal(swell),
    ...(look.boreIn > 6.2 ? astragal(swell - moulding * 1.5) : []),
  ];
  mounted(pen, look, {
    profile,
    shot: bore / 2,
    draw: () => {
      if (look.boreIn > 3.3) dolphin(pen, look, BARREL_LENGTH * 0.435, 2 - at(0.435)[1], clamp(base / 52, 0.8, 1.3));
      barrel(pen, look, { profile, rings });
      vent(pen, look, 32, base);
    },
  });
  return BARREL_LENGTH / look.lengthIn;
}

export function bombard(pen: Pen, look: GunLook): number {
  const bore = boreOf(look, 1 / 20, 1 / 5);
  const radius = 62 + bore * 0.5;
  const shoulder = BARREL_LENGTH * 0.34;
  const profile: Profile = [
    [-14, radius * 0.42],
    [0, radius * 0.62, 5],
    [shoulder - 16, radius * 0.66],
    [shoulder + 14, radius * 0.95, 6],
    [BARREL_LENGTH, radius * 1.03],
  ];
  const rings: Ring[] = [
    [12, 24],
    [BARREL_LENGTH * 0.26, 16],
    [shoulder + 44, 22],
    [BARREL_LENGTH * 0.52, 14],
    [BARREL_LENGTH * 0.7, 14],
    [BARREL_LENGTH - 52, 14],
    [BARREL_LENGTH - 17, 34],
  ];
  mounted(pen, look, {
    profile,
    shot: bore * 0.42,
    stone: true,
    draw: () => {
      const eyes = look.burst ? [0.46] : [0.46, 0.78];
      pen.solid(
        'iron',
        ...eyes.flatMap((share) => [24, 15].map((size) => circle(BARREL_LENGTH * share, -radius - 16, size))),
      );
      barrel(pen, look, { profile, rings });
      vent(pen, look, 50, radius * 0.63);
    },
  });
  return BARREL_LENGTH / look.lengthIn;
}

/** A vase laid on its side, with a great arrow in its neck. */
export function potDeFer(pen: Pen, look: GunLook): number {
  const length = 540;
  const neck = clamp(boreOf(look, 0, 1) * 0.3 + 18, 28, 58);
  const profile: Profile = [
    [-24, 30],
    [20, 92, 10],
    [125, 130, 14],
    [270, 84, 18],
    [400, neck + 4, -10],
    [length - 12, neck * 1.7, -13],
    [length, neck * 1.7],
  ];
  mounted(pen, look, {
    profile,
    draw: () => {
      if (!look.burst) {
        pen.solid(
          'brass',
          ...[-1, 1].map(
            (side) =>
              `M${length + 14} ${side * 8}L${length + 4} ${side * 34}L${length + 60} ${side * 30}L${length + 96} ${side * 8}Z`,
          ),
        );
        pen.hair(
          ...times(
            5,
            (barb) =>
              `M${length + 16 + barb * 11} -28L${length + 28 + barb * 12} -9L${length + 28 + barb * 12} 9L${length + 16 + barb * 11} 28`,
          ),
        );
        turned(pen, 'wood', tube(length, length + 170, 9, 8));
        pen.solid(
          'iron',
          `M${length + 170} 0L${length + 150} -30Q${length + 200} -16 ${length + 250} 0Q${length + 200} 16 ${length + 150} 30Z`,
        );
        pen.ink(`M${length + 172} 0L${length + 250} 0L${length + 160} 22Z`);
      }
      barrel(pen, look, {
        profile,
        rings: [
          [20, 10],
          [262, 10],
          [400, 12],
          [length - 8, 17],
        ],
      });
      vent(pen, look, 100, radiusAt(profile, 100));
    },
  });
  return length / look.lengthIn;
}
