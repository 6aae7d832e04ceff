import type { PlatformLook } from '../../shared/platforms';
import { elevationOf } from '../../shared/engraving/elevation';
import { centred } from './lines';
import { rect, type Box, type PageMark, type Placed } from './marks';
import type { Style } from './type';

const MOST_HEIGHT = 230;
const PAD = 8;
const NUMERAL: Style = { font: 'title', size: 9, ink: 'brass' };

/** A stronghold or a ship in a ruled frame across a sheet, with each part's number under it. */
export function frontispiece(
  look: PlatformLook,
  { x, y, width }: Omit<Box, 'height'>,
): { marks: PageMark[]; placed: Placed; height: number } {
  const { viewBox, spans } = elevationOf(look, 'thumb');
  const scale = Math.min((width - 2 * PAD) / viewBox[2], MOST_HEIGHT / viewBox[3]);
  const [across, down] = [viewBox[2] * scale, viewBox[3] * scale];
  const left = x + (width - across) / 2;
  const height = down + 2 * PAD + (spans.length > 0 ? NUMERAL.size : 0);
  const numerals = spans.map(([from, to], at) =>
    centred(String(at + 1), NUMERAL, left + (across * (from + to)) / 2, y + height - PAD),
  );
  return {
    height,
    marks: [rect('field', x, y, width, height), ...numerals],
    placed: { x: left, y: y + PAD, width: across, height: down, face: { marks: [], elevation: look } },
  };
}
