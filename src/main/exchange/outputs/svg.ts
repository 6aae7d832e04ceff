import { engrave } from '../../../shared/engraving/engrave';
import { inked } from '../../../shared/engraving/inking';
import { channelsOf, PLATE } from '../../../shared/engraving/washes';
import type { GunLook } from '../../../shared/look';

// The drawing brings its own paper, since the other program's theme may be dark.
const [PAPER, INK] = ['#fbf7ec', '#241b12'];
const MARGIN = 0.04;
/** A gun this much longer than it is tall lies across a square, from corner to corner. */
const SLENDER = 2.4;
/** Tilted, these would pass for mortars. */
const LEVEL: GunLook['form'][] = ['cannon', 'bombard', 'pot-de-fer'];

/** Not every program that shows SVG can mix colours. */
function hexOf(css: string): string {
  return `#${Buffer.from(channelsOf(css).map((channel) => Math.round(channel * 255))).toString('hex')}`;
}

/** A gun's engraving as a file of its own. An `icon` is square, and in bolder lines. */
export function svgOf(look: GunLook, shape: 'plate' | 'icon'): string {
  const icon = shape === 'icon';
  const plate = engrave(look, icon ? 'thumb' : 'full');
  const paths = inked(plate, look, icon, false).map(({ outline, fill, opacity, evenOdd, weight }) => {
    const attributes = [
      fill && `fill="${hexOf(fill.replace(PLATE, PAPER).replace('currentColor', INK))}"`,
      opacity && `fill-opacity="${opacity}"`,
      evenOdd && 'fill-rule="evenodd"',
      weight ? `stroke-width="${weight}"` : 'stroke="none"',
    ];
    return `<path d="${outline.toString()}" ${attributes.filter(Boolean).join(' ')}/>`;
  });

  const [left, top, long, tall] = plate.viewBox;
  const aslant = icon && long > tall * SLENDER && !LEVEL.includes(look.form);
  const side = aslant ? (long + tall) / Math.SQRT2 : Math.max(long, tall);
  const framed = (size: number): number => Math.round((icon ? side : size) + 2 * MARGIN * side);
  const [width, height] = [framed(long), framed(tall)];
  const pixels = (size: number): number => Math.round((size * (icon ? 256 : 560)) / Math.max(width, height));
  const placed = `translate(${width / 2} ${height / 2}) rotate(${aslant ? -45 : 0}) translate(${-left - long / 2} ${-top - tall / 2})`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    `<g transform="${placed}" fill="none" stroke="${INK}" stroke-linecap="round" stroke-linejoin="round">`,
    ...paths,
    '</g></svg>\n',
  ].join('');
}
