import type { GunLook } from '../look';
import type { Stuff } from './pen';

const METALS: Record<GunLook['metal'], string> = {
  iron: '#6f7270',
  steel: '#6c93ad',
  cuprum: '#cf6a3a',
  latten: '#e0c030',
  gunmetal: '#a8842a',
};
const OTHERS = {
  iron: METALS.iron,
  brass: '#dfa912',
  wood: '#96601f',
  clay: '#c9954f',
  stone: '#9a958a',
  flame: '#cf5c18',
  sandstone: '#c9a66b',
  slate: '#456078',
  canvas: '#dccfa8',
  water: '#4f8a9c',
  fire: '#d9722c',
  glow: '#f6d77a',
  shade: '#1d160f',
};
/** These keep their own colour on a light plate and a dark one alike. */
const DEEP: Partial<Record<Stuff, number>> = { fire: 68, glow: 80, shade: 82 };
const RUST = '#96520f';
const VERDIGRIS = '#448f78';
const WEATHERED = '#5f5a48';

/** What a wash hangs on. */
export type Finish = Pick<GunLook, 'metal' | 'wear'>;

export const PLATE = 'var(--plate, #fbf7ec)';

const blend = (colour: string, percent: number, rest: string): string =>
  `color-mix(in srgb, ${colour} ${Math.round(percent)}%, ${rest})`;

/** What the years turn it to. Only iron rusts. */
export function tarnishOf(stuff: Stuff, { metal }: Finish): string {
  if (stuff === 'metal') return metal === 'iron' || metal === 'steel' ? RUST : VERDIGRIS;
  return stuff === 'iron' ? RUST : stuff === 'brass' ? VERDIGRIS : WEATHERED;
}

/** An opaque fill, tinted from the surface behind it so that it suits light and dark alike. */
export function washOf(stuff: Stuff, look: Finish, strong: boolean): string {
  if (stuff === 'bare') return PLATE;
  const fresh = stuff === 'metal' ? METALS[look.metal] : OTHERS[stuff];
  // A slender barrel has little room for pits, so its color must tell its age.
  const tarnish = stuff === 'metal' ? 0.9 : stuff === 'flame' ? 0 : 0.7;
  const depth = (stuff === 'wood' ? 29 : 36) + look.wear * (stuff === 'metal' ? 0.22 : 0.12);
  return blend(
    blend(tarnishOf(stuff, look), look.wear * tarnish, fresh),
    DEEP[stuff] ?? depth + (strong ? 24 : 0),
    PLATE,
  );
}

const BLENDED = /^color-mix\(in srgb, (.+) (\d+)%, (#\w+)\)$/;

/** Red, green and blue from 0 to 1, of a hex colour or of a wash whose `PLATE` is filled in, for what cannot mix colours itself. */
export function channelsOf(colour: string): number[] {
  const [, one, percent, other] = BLENDED.exec(colour) ?? [];
  if (one && other) {
    const [share, rest] = [Number(percent) / 100, channelsOf(other)];
    return channelsOf(one).map((channel, at) => channel * share + (rest[at] ?? 0) * (1 - share));
  }
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255);
}
