import type { GunLook } from '../../shared/look';
import type { Stuff } from './pen';

const METALS: Record<GunLook['metal'], string> = {
  iron: '#6f7270',
  steel: '#6c93ad',
  cuprum: '#cf6a3a',
  latten: '#e0c030',
  gunmetal: '#a8842a',
};
const OTHERS = { iron: METALS.iron, brass: '#dfa912', wood: '#96601f', clay: '#c9954f', flame: '#cf5c18' };
const RUST = '#96520f';
const VERDIGRIS = '#448f78';
const WEATHERED = '#5f5a48';

export const PLATE = 'var(--plate, #fbf7ec)';

const blend = (colour: string, percent: number, rest: string): string =>
  `color-mix(in srgb, ${colour} ${Math.round(percent)}%, ${rest})`;

export const tarnishOf = ({ metal }: GunLook): string => (metal === 'iron' || metal === 'steel' ? RUST : VERDIGRIS);

/** An opaque fill, tinted from the surface behind it so that it suits light and dark alike. */
export function washOf(stuff: Stuff, look: GunLook, strong: boolean): string {
  if (stuff === 'bare') return PLATE;
  const fresh = stuff === 'metal' ? METALS[look.metal] : OTHERS[stuff];
  const aged = stuff === 'metal' ? tarnishOf(look) : stuff === 'iron' ? RUST : WEATHERED;
  // A slender barrel has little room for pits, so its color must tell its age.
  const [tarnish, depth] = stuff === 'metal' ? [0.8, 36 + look.wear * 0.14] : [0.5, stuff === 'wood' ? 29 : 36];
  return blend(blend(aged, look.wear * tarnish, fresh), depth * (strong ? 1.7 : 1), PLATE);
}
