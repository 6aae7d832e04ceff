import type { GunLook } from '../../shared/look';
import type { Stuff } from './pen';

const METALS: Record<GunLook['metal'], string> = {
  iron: '#6b6f72',
  steel: '#6f9cc0',
  cuprum: '#cf6a3a',
  latten: '#dcb62e',
  gunmetal: '#ad7c2c',
};
const OTHERS = { iron: METALS.iron, brass: '#d9a521', wood: '#a3652b', clay: '#c48a55', flame: '#dd5a26' };
const RUST = '#9a4519';
const VERDIGRIS = '#3d9a80';

export const PLATE = 'var(--plate, #fbf7ec)';

const blend = (colour: string, percent: number, rest: string): string =>
  `color-mix(in srgb, ${colour} ${Math.round(percent)}%, ${rest})`;

export const tarnishOf = ({ metal }: GunLook): string => (metal === 'iron' || metal === 'steel' ? RUST : VERDIGRIS);

/** An opaque fill, tinted from the surface behind it so that it suits light and dark alike. */
export function washOf(stuff: Stuff, look: GunLook, strong: boolean): string {
  if (stuff === 'bare') return PLATE;
  const tint = stuff === 'metal' ? blend(tarnishOf(look), look.wear * 0.55, METALS[look.metal]) : OTHERS[stuff];
  return blend(tint, (stuff === 'wood' ? 26 : 36) * (strong ? 1.7 : 1), PLATE);
}
