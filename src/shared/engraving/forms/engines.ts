// Engines, wound and ready or smashed. The ground is at 0, and each returns how many units of the sheet make an inch.
import type { GunLook } from '../../look';
import { beam, bolts, lying, ratchet, rope, splinters, windlass, worm } from '../parts/carpentry';
import { cord, forged, shadow } from '../parts/flat';
import { ground } from '../parts/ground';
import { sawn, sleepers } from '../parts/timber';
import { balls, turned } from '../parts/turned';
import { wheel } from '../parts/wheel';
import type { Pen, Placement } from '../pen';
import { arcCut, between, box, circle, closed, open, times, type Point } from '../traces';

/** A shorter catapult travels on its own wheels. */
const WHEELED_IN = 144;

function stones(pen: Pen, x: number, radius: number): void {
  balls(pen, 'stone', radius, [x, -radius], [x + radius * 2, -radius]);
  balls(pen, 'stone', radius, [x + radius, -radius * 2.73]);
}

/** The end of a catapult's arm, with its bowl opening upward from the origin. */
function spoon(pen: Pen, loaded: boolean): void {
  if (loaded) {
    pen.solid('stone', circle(-44, -38, 40));
    pen.ink(...times(4, (n) => arcCut([-44, -38], 35 - n * 6, n * 8 - 62, 20, 3.4 - n * 0.6)));
  }
  pen.solid('wood', 'M-102 -22L14 -22C12 48 -100 48 -102 -22Z');
  pen.ink(...times(4, (n) => arcCut([-44, -24], 50 - n * 7, 22 + n * 4, 110 - n * 6, 3.6 - n * 0.6)));
  pen.fitting('iron', box(-105, -26, 17, -15));
  pen.ink(...times(5, (n) => circle(-92 + n * 24, -20.5, 2)));
}

export function catapult(pen: Pen, look: GunLook): number {
  const wheeled = look.lengthIn < WHEELED_IN;
  const [depth, sill] = wheeled ? [46, -84] : [62, -67];
  const [stout, top] = wheeled ? [36, -390] : [48, -420];
  const [skein, drum, bowl]: [Point, Point, Point] = [
    [480, sill],
    [wheeled ? 62 : 90, sill - (wheeled ? 14 : 0)],
    [110, -300],
  ];
  ground(pen, -50, 1000, 0);
  if (!wheeled) sleepers(pen, -36, 36, 70, 330, 600, 800);

  if (look.burst) {
    beam(pen, [400, -230], skein, { width: stout, snapped: 'near', lashings: [0.4] });
  } else {
    rope(pen, drum, between(bowl, skein, 0.17));
    beam(pen, bowl, skein, { width: stout * 0.7, tip: stout * 1.1, lashings: [0.17, 0.42, 0.66] });
    lying(pen, bowl, skein, () => spoon(pen, true));
  }

  const head: Point = look.burst ? [650, -270] : [570, top];
  if (look.burst) {
    beam(pen, [740, -190], [830, sill], { width: stout * 0.8, snapped: 'near' });
    beam(pen, head, [570, sill], { width: stout * 1.1, snapped: 'near', straps: [0.6] });
  } else {
    beam(pen, [575, top + 60], [830, sill], { width: stout * 0.8, straps: [0.86] });
    if (!wheeled) beam(pen, [575, top + 200], [706, sill], { width: stout * 0.6 });
    // The sack of chaff that stops the arm.
    pen.within({ x: 570 - stout * 0.55, y: top + 52, turn: 90 }, () =>
      turned(pen, 'clay', [
        [-50, 12],
        [-17, 36, 7],
        [17, 36, 6],
        [50, 12, 7],
      ]),
    );
    beam(pen, head, [570, sill], { width: stout * 1.1, straps: [0.1, 0.24, 0.82] });
    sleepers(pen, top - stout * 0.9, stout * 1.05, 570);
  }

  beam(pen, [0, sill], [870, sill], { width: depth, straps: [0.02, 0.36, 0.75, 0.98] });
  worm(pen, look, [20, sill], [850, sill], depth);
  bolts(pen, [570, sill], [815, sill]);
  ratchet(pen, skein, depth * 0.5 + 28);
  pen.solid('clay', circle(...skein, depth * 0.5 + 5));
  pen.hair(...times(4, (turn) => circle(...skein, (depth * 0.5 * (turn + 1)) / 4.4)));
  pen.within({ x: skein[0], y: sill, turn: -35 }, () => forged(pen, 'iron', 'M-42 -7L42 -7L42 7L-42 7Z', 'fitting'));
  windlass(pen, drum, 105, look.burst ? [-150] : wheeled ? [-165, -105] : [-170, -110, -50]);
  if (wheeled) for (const x of [215, 735]) wheel(pen, x, -76, 76, 8);
  stones(pen, 905, wheeled ? 20 : 25);

  if (look.burst) {
    cord(pen, `M${drum[0]} ${sill}C20 -20 -30 -40 -20 -12Q-10 0 40 -5`, 7);
    const [fallen, stump]: [Point, Point] = [
      [170, -190],
      [372, -16],
    ];
    beam(pen, fallen, stump, { width: stout * 0.7, tip: stout * 0.9, snapped: 'far', lashings: [0.3] });
    lying(pen, fallen, stump, () => spoon(pen, false));
    splinters(pen, 4, 440, 520, 640);
  }
  return 870 / look.lengthIn;
}

/** A planked box of stones that hangs from the origin. */
function counterweight(pen: Pen, placement: Placement, full: boolean): void {
  pen.within(placement, () => {
    if (full) balls(pen, 'stone', 19, [-52, 66], [52, 66], [-20, 60], [18, 62]);
    sawn(pen, [
      [-78, 70],
      [78, 70],
      [96, 190],
      [60, 222],
      [-60, 222],
      [-96, 190],
    ]);
    pen.line(...[100, 130, 160, 190].map((y) => open([-78 - (y - 70) * 0.15, y], [78 + (y - 70) * 0.15, y])));
    shadow(pen, [-74, 71], [78, 71], 14);
    for (const side of [-1, 1]) {
      pen.solid(
        'iron',
        closed([-7, 0], [7, 0], [side * 50 + 7, 80], [side * 50 + 7, 222], [side * 50 - 7, 222], [side * 50 - 7, 80]),
      );
      pen.ink(...times(5, (nail) => circle(side * 50, 86 + nail * 30, 2.4)));
    }
    bolts(pen, [0, 0]);
  });
}

export function trebuchet(pen: Pen, look: GunLook): number {
  const sill = -44;
  const [axle, tip, butt]: [Point, Point, Point] = [
    [620, -400],
    [20, -128],
    [790, -477],
  ];
  ground(pen, -40, 1030, 0);
  sleepers(pen, -26, 26, 190, 400, 620, 860);

  if (look.burst) {
    counterweight(pen, { x: 872, y: -262, turn: 14 }, false);
    beam(pen, [566, -478], [742, -282], { width: 44, snapped: 'near', straps: [0.55, 0.9] });
  } else {
    rope(pen, [205, sill - 30], between(tip, butt, 0.2));
    // The sling, drawn back along its trough.
    rope(pen, [tip[0] - 8, tip[1]], [318, sill - 24], 60, 5);
    rope(pen, [tip[0] + 22, tip[1] - 6], [318, sill - 54], 44, 5);
    pen.solid('stone', circle(336, sill - 42, 25));
    pen.solid(
      'clay',
      `M312 ${sill - 58}C384 ${sill - 74} 384 ${sill - 4} 312 ${sill - 20}Q340 ${sill - 40} 312 ${sill - 58}Z`,
    );
    pen.hair(
      ...times(
        4,
        (n) => `M${330 + n * 9} ${sill - 56 + n * 2}Q${340 + n * 8} ${sill - 40} ${330 + n * 9} ${sill - 22 - n * 2}`,
      ),
    );
    lying(pen, tip, butt, () => forged(pen, 'iron', 'M8 -5L-22 -5L-44 -20L-26 5L8 5Z', 'fitting'));
    beam(pen, tip, butt, { width: 18, tip: 50, lashings: [0.2, 0.36, 0.52], straps: [0.02, 0.69, 0.87] });
    counterweight(pen, { x: 772, y: -469 }, true);
  }

  beam(pen, [392, sill], [612, -385], { width: 28, straps: [0.12] });
  if (look.burst) beam(pen, [770, -160], [848, sill], { width: 28, snapped: 'near' });
  else beam(pen, [628, -385], [848, sill], { width: 28, straps: [0.88] });
  beam(pen, [490, -190], [look.burst ? 680 : 750, -190], { width: 24, snapped: look.burst ? 'far' : undefined });
  beam(pen, [620, -428], [620, sill], { width: 38, straps: [0.2, 0.86] });
  bolts(pen, [620, -190], [503, -190]);
  pen.solid('iron', circle(...axle, 26));
  pen.ink(arcCut(axle, 20, 0, 88, 5), circle(...axle, 9));
  beam(pen, [130, sill], [920, sill], { width: 38, straps: [0.02, 0.42, 0.8, 0.98] });
  worm(pen, look, [150, sill], [900, sill], 38);
  bolts(pen, [400, sill], [620, sill], [840, sill]);
  windlass(pen, [205, sill - 22], 76, look.burst ? [-120] : [-150, -90, -30]);

  if (look.burst) {
    beam(pen, [20, -12], [470, -250], { width: 18, tip: 38, snapped: 'far', lashings: [0.3, 0.55, 0.8] });
    cord(pen, 'M24 -14C-30 -40 -40 0 10 0Q60 2 100 -6', 5);
    balls(pen, 'stone', 17, [950, -17], [990, -17], [730, -14]);
    splinters(pen, 4, 280, 480, 540);
  } else stones(pen, 950, 21);
  return 1000 / look.lengthIn;
}

/** One of a ballista's upright skeins, in its frame. */
function skein(pen: Pen): void {
  pen.within({ turn: 90 }, () => {
    turned(pen, 'clay', [
      [-62, 17],
      [62, 17, 6],
    ]);
    pen.line(...times(9, (twist) => open([-62 + twist * 13, -18], [-44 + twist * 13, 18])));
  });
  for (const side of [-1, 1]) {
    pen.fitting('iron', box(-22, side * 78, 22, side * 92));
    beam(pen, [-44, side * 69], [44, side * 69], { width: 20 });
  }
  beam(pen, [34, -60], [34, 60], { width: 16 });
}

/** Its stock lies along the x axis. The bow is seen a little from above, or it would be a line. */
function ballistaHead(pen: Pen, look: GunLook): void {
  const [far, near, claw]: [Point, Point, Point] = [
    [70, -185],
    [40, 140],
    [-215, -24],
  ];
  beam(pen, far, [270, -84], { width: 15, tip: 28, lashings: [0.12], straps: [0.6] });
  pen.within({ x: 270, y: -82, scale: 0.8 }, () => skein(pen));
  if (look.burst) cord(pen, 'M70 -185C20 -160 60 -100 0 -76Q-40 -58 -30 -20', 6);
  else rope(pen, claw, far, 0, 6);
  beam(pen, [-400, 0], [345, 0], { width: 40, straps: [0.2, 0.47, 0.62, 0.98] });
  worm(pen, look, [-380, 0], [220, 0], 40);
  if (!look.burst) {
    rope(pen, [-360, -26], claw, 0, 6);
    pen.solid('brass', 'M-196 -33L-210 -56L-150 -54L-116 -33Z');
    pen.hair(...times(6, (barb) => `M${-198 + barb * 10} -53L${-184 + barb * 11} -34`));
    pen.within({ y: -28 }, () => {
      turned(pen, 'wood', [
        [-208, 7],
        [410, 7],
      ]);
      pen.solid('iron', 'M398 -8L424 -8L418 -22L496 0L418 22L424 8L398 8Z');
      pen.ink('M424 0L496 0L420 18Z');
    });
    forged(pen, 'iron', 'M-250 -18L-250 -36L-226 -46L-206 -40L-218 -32L-212 -18Z', 'fitting');
  }
  windlass(pen, [-360, -4], 88, look.burst ? [-60] : [-135, -45, 45, 135]);
  if (look.burst) beam(pen, [185, 90], [262, 60], { width: 24, tip: 28, snapped: 'near' });
  else {
    rope(pen, claw, near, 0, 6);
    beam(pen, near, [262, 60], { width: 16, tip: 30, lashings: [0.12], straps: [0.6] });
  }
  pen.within({ x: 262, y: 58, scale: 0.84 }, () => skein(pen));
}

export function ballista(pen: Pen, look: GunLook): number {
  const top = look.burst ? -170 : -270;
  ground(pen, -470, 500, 0);
  beam(pen, [-170, -24], [-6, top * 0.66], { width: 26 });
  beam(pen, [6, top * 0.66], [170, -24], { width: 26 });
  beam(pen, [0, top], [0, -24], { width: 46, straps: [0.3], snapped: look.burst ? 'near' : undefined });
  beam(pen, [-230, -18], [230, -18], { width: 36, straps: [0.05, 0.95] });
  bolts(pen, [-160, -18], [0, -18], [160, -18]);
  if (look.burst) {
    pen.within({ x: -10, y: -176, turn: -20 }, () => ballistaHead(pen, look));
    beam(pen, [280, -8], [420, -16], { width: 16, tip: 24, snapped: 'far', lashings: [0.15] });
    splinters(pen, 4, -300, 200);
  } else {
    pen.within({ y: top - 24, turn: -8 }, () => ballistaHead(pen, look));
    forged(pen, 'iron', `M-26 ${top + 36}L-26 ${top - 20}Q0 ${top - 52} 26 ${top - 20}L26 ${top + 36}Z`);
    bolts(pen, [0, top - 20]);
  }
  return 800 / look.lengthIn;
}
