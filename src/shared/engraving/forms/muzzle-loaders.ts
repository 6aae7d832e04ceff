// Hand guns that are stocked to the muzzle. They are laid out at 20 units to the inch, with the breech at the origin.
import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { band, box, circle, mix, open } from '../traces';
import { barrel, reachOf, twin } from '../parts/barrel';

import { ground } from '../parts/ground';
import { lock, trigger } from '../parts/locks';
import { hook, stock, type Butt } from '../parts/stock';
import { sawn, type Rib } from '../parts/timber';
import { tube, turned, type Profile } from '../parts/turned';
import { SHEET, type Pen } from '../pen';

interface Build {
  butt: Butt;
  /** The least and greatest barrel that the stock looks right with. */
  barrel: readonly [number, number];
  units?: number;
  radius: number;
  /** The muzzle's radius, as a multiple of the breech's. */
  flare: number;
  /** The share of the barrel that has wood under it. */
  stocked: number;
  bands?: readonly number[];
  /** Draws what the gun stands on. */
  stand?: (pen: Pen, length: number) => void;
}

const WRIST: Rib[] = [
  [-62, 3, -60, 48],
  [-1, -17, -1, 45],
  [-1, -17, -1, 45],
  [2, 4, 2, 45],
  [2, 4, 2, 45],
];

const MUSKET: Butt = {
  ribs: [[-330, 26, -322, 142], [-250, 20, -246, 114], [-160, 16, -160, 80], [-128, 23, -124, 66], ...WRIST],
  dish: 0.08,
  cap: 'plate',
};
const FISHTAIL: Butt = {
  ribs: [[-290, -12, -322, 140], [-225, 12, -240, 104], [-150, 14, -155, 72], [-112, 4, -110, 58], ...WRIST],
  dish: 0.16,
};
const CLUB: Butt = { ribs: [[-250, 24, -262, 104], [-190, 14, -196, 84], [-120, 6, -122, 62], ...WRIST], cap: 'plate' };
const BALL_GRIP: Butt = {
  ribs: [[-192, 62, -172, 94], [-150, 38, -134, 68], [-104, 16, -94, 52], ...WRIST],
  cap: 'ball',
};
const BIRD_GRIP: Butt = {
  ribs: [[-176, 122, -116, 132], [-160, 72, -112, 94], [-118, 26, -92, 62], ...WRIST],
  cap: 'plate',
  dish: -0.55,
};

function forkedRest(pen: Pen, length: number): void {
  const x = length * 0.6;
  ground(pen, x - 190, x + 150, 262);
  pen.within({ x, y: 20, turn: 97 }, () => {
    turned(pen, 'wood', tube(44, 210, 8, 7));
    turned(pen, 'iron', [
      [26, 5],
      [44, 9, 4],
      [56, 9],
    ]);
    turned(pen, 'iron', [
      [206, 9],
      [220, 8],
      [248, 1],
    ]);
    pen.solid(
      'iron',
      'M30 -4C24 -30 -14 -30 -40 -24Q-52 -26 -50 -38Q-62 -20 -40 -16C-10 -22 18 -20 20 0C18 20 -10 22 -40 16Q-62 20 -50 38Q-52 26 -40 24C-14 30 24 30 30 4Z',
    );
  });
}

/** A stump with a swivel, and the wires that swing the gun and fire it. */
function tripWires(pen: Pen, length: number): void {
  const [x, floor] = [length * 0.3, 220];
  ground(pen, x - 220, length + 150, floor);
  const pegs = [0.85, 1.08, 1.3].map((share) => length * share);
  pen.fitting('bare', open([-34, 68], [x + 80, 60]));
  pen[pen.fine ? 'fitting' : 'solid']('bare', ...pegs.map((peg) => open([x + 90, 60], [peg, floor - 26])));
  pen.solid(
    'wood',
    ...pegs.map(
      (peg) => `M${peg - 3} ${floor}L${peg - 1} ${floor - 38}L${peg + 10} ${floor - 36}L${peg + 5} ${floor}Z`,
    ),
  );
  pen.fitting('iron', circle(x + 86, 58, 10), circle(x + 86, 58, 6));
  pen.solid(
    'iron',
    `M${x - 26} 30L${x + 26} 30Q${x + 24} 66 ${x + 7} 70L${x + 7} 110L${x - 7} 110L${x - 7} 70Q${x - 24} 66 ${x - 26} 30Z`,
  );
  pen.within({ x, y: floor, turn: -90 }, () => {
    sawn(pen, [
      [0, -58],
      [24, -40],
      [120, -36],
      [120, 36],
      [26, 40],
      [0, 62],
    ]);
    pen.fitting('iron', band(102, 14, -37, 37));
  });
}

const LOG: Butt = {
  ribs: [[-170, -4, -170, 58], [-130, -6, -130, 58], [-70, -9, -70, 54], ...WRIST.slice(1)],
  dish: -0.2,
};

const BUILDS = {
  arquebus: {
    butt: CLUB,
    barrel: [380, 1100],
    radius: 15,
    flare: 1.15,
    stocked: 0.86,
    bands: [0.4, 0.8],
    stand: forkedRest,
  },
  caliver: { butt: FISHTAIL, barrel: [400, 1200], radius: 11, flare: 1, stocked: 0.93 },
  musket: { butt: MUSKET, barrel: [400, 1300], radius: 11, flare: 0.8, stocked: 0.9, bands: [0.34, 0.62, 0.87] },
  blunderbuss: { butt: MUSKET, barrel: [300, 900], units: 25, radius: 14, flare: 2.5, stocked: 0.68 },
  'spring-gun': {
    butt: LOG,
    barrel: [300, 700],
    radius: 14,
    flare: 2.3,
    stocked: 0.62,
    bands: [0.5],
    stand: tripWires,
  },
  dagg: { butt: BALL_GRIP, barrel: [220, 620], units: 34, radius: 9, flare: 1.1, stocked: 0.92 },
  pistol: { butt: BIRD_GRIP, barrel: [170, 560], units: 32, radius: 9, flare: 0.85, stocked: 0.84 },
} satisfies Record<string, Build>;

/** Where a flared barrel begins to open, as a share of its length. */
const BELL = 0.58;

function profileOf(length: number, radius: number, flare: number): Profile {
  const waist = radius * Math.min(flare, 0.86);
  const mouth = length * (flare > 1.5 ? BELL : 0.93);
  return [
    [0, radius],
    [length * 0.3, mix(radius, waist, 0.4)],
    [mouth, waist],
    [length, radius * flare, (waist - radius * flare) * 0.22],
  ];
}

export const muzzleLoader =
  (form: keyof typeof BUILDS) =>
  (pen: Pen, look: GunLook): number => {
    const build: Build = BUILDS[form];
    const behind = -(build.butt.ribs[0] as Rib)[0];
    const length = clamp(look.lengthIn * (build.units ?? 20) - behind, ...build.barrel);
    const radius = build.radius + clamp(look.boreIn, 0.2, 2) * 5;
    const scale = SHEET / (behind + length + (build.stand ? 120 : 0));
    const end = Math.min(length * build.stocked, reachOf(look, length) - 24);
    const belly = radius * 0.5 + 15;
    pen.within({ scale }, () => {
      build.stand?.(pen, length);
      hook(pen, look, end * 0.68, belly + 8, Math.min(1, length / 420));
      trigger(pen, look.era, { x: -38, y: 50 });
      if (!look.burst) {
        const tip = build.flare > 1.5 ? end + 36 : mix(end, length, 0.6);
        pen.fitting('wood', box(end * 0.6, belly - 5, tip, belly + 2));
        pen.fitting(
          'brass',
          `M${tip - 14} ${belly - 5}L${tip} ${belly - 7}L${tip} ${belly + 4}L${tip - 14} ${belly + 2}Z`,
          box(end * 0.8, belly - 5, end * 0.8 + 20, belly + 5),
        );
        if (build.flare < 1.5)
          pen.fitting(
            'brass',
            `M${length - 44} ${-radius * 0.7}Q${length - 32} ${-radius - 20} ${length - 24} ${-radius * 0.7}Z`,
          );
      }
      // A second barrel shows above the first.
      if (look.barrels > 1) twin(pen, look, -radius * 1.5, length, radius * 0.8);
      pen.within({ y: -5 }, () => {
        const profile = profileOf(length, radius, build.flare);
        barrel(pen, look, {
          profile,
          clear: Math.min(96, length * 0.4),
          rings: [
            [length * 0.3, 6],
            [length * 0.3 + 9, 4],
            ...(build.flare > 1.5 ? [[length * BELL, 7] as const] : []),
            [length - 3, 6],
          ],
        });
      });
      stock(pen, look, build.butt, [
        [Math.min(110, end * 0.6), 4, Math.min(110, end * 0.6), 38],
        [end * 0.72, 4, end * 0.72, belly + 3],
        [end, 4, end - 6, belly - 3],
      ]);
      const bands = (build.bands ?? []).map((share) => length * share).filter((x) => x < end);
      pen.fitting(
        'brass',
        `M${end - 16} 4L${end + 1} 4Q${end + 1} ${belly - 3} ${end - 16} ${belly - 2}Z`,
        ...bands.filter((x) => x < end - 20).map((x) => band(x, 11, -radius - 2, mix(40, belly, x / end) - 1)),
      );
      lock(pen, look.era, { y: -1, scale: clamp(1.35 / scale ** 0.75, 0.86, 1.2) });
    });
    return (scale * (behind + length)) / look.lengthIn;
  };
