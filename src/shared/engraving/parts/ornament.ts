import type { GunLook } from '../../look';
import { clamp } from '../../units';
import { circle, cut, open, times } from '../traces';
import { dice, type Pen } from '../pen';

/** A running vine, `height` from crest to trough, that curls into each of its bays. */
function vine(pen: Pen, left: number, right: number, y: number, height: number): void {
  const bays = clamp(Math.round((right - left) / (height * 1.15)), 1, 9);
  const width = (right - left) / bays;
  const first = pen.roll() < 0.5 ? 1 : -1;
  for (let bay = 0; bay < bays; bay++) {
    const side = bay % 2 ? first : -first;
    const at = (across: number, down: number): [number, number] => [
      left + (bay + across) * width,
      y + (down * side * height) / 2,
    ];
    pen.line(
      open(
        at(-0.02, 0.2),
        [...at(0.15, -1.1), ...at(0.85, -1.2), ...at(0.86, -0.05)],
        [...at(0.85, 0.8), ...at(0.3, 0.75), ...at(0.36, 0)],
        [...at(0.42, -0.4), ...at(0.6, -0.1)],
      ),
    );
    pen.ink(circle(...at(0.59, 0), height * 0.09), cut(at(0.02, 0.1), at(0.1, 0.55), at(0.3, 0.9), height * 0.14));
  }
}

/** A crowned shield, `size` tall. */
function arms(pen: Pen, look: GunLook, x: number, y: number, size: number): void {
  const charges = [
    'M-24 22L0 -4L24 22L17 32L0 13L-17 32Z',
    'M-5 -14L5 -14L5 2L27 2L26 12L5 12L5 44L-5 44L-5 12L-26 12L-27 2L-5 2Z',
    'M-27 -14L-16 -14L22 26L14 36L-27 -5Z',
  ];
  pen.within({ x, y, scale: size / 100 }, () => {
    pen.fitting(
      'brass',
      'M-27 -14L27 -14C30 18 20 38 0 50C-20 38 -30 18 -27 -14Z',
      'M-22 -20L-31 -44L-13 -33L0 -50L13 -33L31 -44L22 -20Z',
    );
    pen.ink(charges[Math.floor(dice(look.seed)() * charges.length)] as string);
  });
}

/** A tablet of scrollwork, gilt and with the owner's arms if the work is princely. */
export function tablet(pen: Pen, look: GunLook, left: number, right: number, y: number, height: number): void {
  if (look.ornament === 'plain' || !pen.fine) return;
  const [top, bottom, nose] = [y - height / 2, y + height / 2, height * 0.45];
  const princely = look.ornament === 'princely';
  pen.fitting(
    princely ? 'brass' : 'metal',
    `M${left} ${top}L${right} ${top}Q${right + nose} ${y} ${right} ${bottom}L${left} ${bottom}Q${left - nose} ${y} ${left} ${top}Z`,
  );
  vine(pen, left + 2, right, y, height * 0.8);
  if (princely) arms(pen, look, (left + right) / 2, y, height * 1.5);
}

/** Wire scrolls let into a stock, and for a prince a row of studs and his arms. */
export function inlay(pen: Pen, look: GunLook, length: number, height: number): void {
  if (look.ornament === 'plain' || !pen.fine) return;
  const [nose, princely] = [length / 2 + height * 0.5, look.ornament === 'princely'];
  pen.fitting(
    princely ? 'brass' : 'bare',
    `M${-nose} 0C${-length / 2} ${-height} ${length / 2} ${-height * 0.7} ${nose} 0C${length / 2} ${height * 0.7} ${-length / 2} ${height} ${-nose} 0Z`,
  );
  vine(pen, -length / 2, length / 2, 0, height * 0.72);
  if (!princely) return;
  pen.ink(...times(3, (stud) => circle(nose + (stud + 1) * height * 0.28, 0, height * (0.1 - stud * 0.02))));
  arms(pen, look, -length * 0.1, 0, height * 1.45);
}
