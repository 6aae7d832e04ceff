import type { Picture, Piece } from '../../../shared/likeness';
import type { PlatformLook } from '../../../shared/platforms';
import { sumOf } from '../../../shared/lists';
import { clamp } from '../../../shared/units';
import { outlineOf } from '../../../shared/engraving/elevation';
import { structureLook } from '../../../shared/engraving/strongholds/structure';
import { figureOf } from './figures';

// Lengths are in the units of the figures, in which a man is 90 tall.

/** The height of a picture's box. A stronghold or a ship stands taller, and so makes the rest small. */
export const TALL = 126;
const BUILT_TALL = { structure: 160, platform: 240 };
const WIDEST = 1000;
export const RANK_PITCH = 21;
export const GUN_WIDE = 170;
export const GUN_PITCH = 34;
const MOST_MEN = 6;
const MOST_GUNS = 3;

/** How many of it are drawn. */
export function drawnOf({ picture, count }: Piece): number {
  return Math.min(count, picture.kind === 'creature' ? MOST_MEN : picture.kind === 'gun' ? MOST_GUNS : 1);
}

export type Built = Extract<Picture, { kind: 'structure' | 'platform' }>;

export const lookIn = (picture: Built): PlatformLook =>
  picture.kind === 'platform' ? picture.look : structureLook(picture.structureId, picture.material, picture.ruin);

/** From the ground or the water up. */
export function heightOf({ picture }: Piece): number {
  if (picture.kind === 'creature' || picture.kind === 'gun') return TALL;
  const { ratio, below } = outlineOf(lookIn(picture));
  return Math.min(BUILT_TALL[picture.kind], (WIDEST / ratio) * (1 - below));
}

export const isAfloat = ({ picture }: Piece): boolean => picture.kind === 'platform' && picture.look.of === 'ship';

export function widthOf(piece: Piece): number {
  const { picture } = piece;
  const more = drawnOf(piece) - 1;
  if (picture.kind === 'platform' || picture.kind === 'structure') {
    const { ratio, below } = outlineOf(lookIn(picture));
    return (heightOf(piece) / (1 - below)) * ratio;
  }
  if (picture.kind === 'gun') return GUN_WIDE + more * GUN_PITCH;
  const { back, front } = figureOf(picture.likeness, picture.arm);
  return back + front + more * RANK_PITCH;
}

/** About how wide so many letters of a caption are, with its margins. */
const emsOf = (letters: number): number => 0.46 * letters + Math.min(0.8, letters);
const MOST_LETTERS = 20;

/** The greatest value of a range that fits, or else its least. */
function greatest(least: number, most: number, fits: (value: number) => boolean): number {
  if (fits(most)) return most;
  for (let step = 0; step < 12; step++) {
    const middle = (least + most) / 2;
    if (fits(middle)) least = middle;
    else most = middle;
  }
  return least;
}

export interface Layout {
  /** Pixels to a unit. */
  scale: number;
  /** Where the stretch begins, in pixels, and how many go to a yard. */
  origin: number;
  perYard: number;
  placed: { piece: Piece; left: number; width: number }[];
}

/** The most of the width that pictures may take, so that there is always ground between the sides. */
const MOST_FILLED = 0.76;
/** Names may take a little more, and then shrink the pictures to no less than this share of their size. */
const [MOST_NAMED, LEAST_SHRUNK] = [0.84, 0.7];

/** Names come before the size of the pictures, and notes get what is left. In a crowd the longest names are cut first. */
function shareWidth(
  pieces: Piece[],
  width: number,
  fullScale: number,
  em: number,
): { scale: number; roomFor: (piece: Piece) => number } {
  const named = (piece: Piece, scale: number, letters: number): number =>
    Math.max(scale * widthOf(piece), em * emsOf(Math.min(piece.name.length, letters)));
  const filled = (scale: number, letters: number): number => sumOf(pieces, (piece) => named(piece, scale, letters));
  const largest = Math.min(fullScale, (width * MOST_FILLED) / sumOf(pieces, widthOf));
  const smallest = Math.min(largest, (width * MOST_FILLED * LEAST_SHRUNK) / sumOf(pieces, widthOf));
  const scale = greatest(smallest, largest, (tried) => filled(tried, MOST_LETTERS) <= width * MOST_NAMED);
  const letters = greatest(0, MOST_LETTERS, (tried) => filled(scale, tried) <= width * MOST_NAMED);
  const lacks = (piece: Piece): number => {
    const { name, note = piece.count > 1 ? '00' : '' } = piece;
    return Math.max(0, em * emsOf(Math.min(name.length, letters) + note.length) - named(piece, scale, letters));
  };
  const granted = clamp((width * MOST_FILLED - filled(scale, letters)) / (sumOf(pieces, lacks) || 1), 0, 1);
  return { scale, roomFor: (piece) => named(piece, scale, letters) + granted * lacks(piece) };
}

/**
 * Our side stands to the left of its places and the foe to the right, so that the ground between their fronts is the
 * range. Those who would overlap stand shoulder to shoulder.
 */
export function layOut(
  pieces: Piece[],
  [from, to]: [number, number],
  width: number,
  fullScale: number,
  em = 0,
): Layout {
  // Those who share a stronghold's place stand in front of it, toward their enemy.
  const rearward = (piece: Piece): number =>
    piece.picture.kind !== 'platform' || isAfloat(piece) ? 0 : piece.foe ? 1 : -1;
  const ordered = pieces.toSorted((a, b) => a.at - b.at || Number(a.foe) - Number(b.foe) || rearward(a) - rearward(b));
  const tallest = Math.max(TALL, ...pieces.map(heightOf));
  const { scale, roomFor } = shareWidth(pieces, width, (fullScale * TALL) / tallest, em);
  const room = (foe: boolean): number =>
    Math.max(
      width * 0.03,
      sumOf(pieces, (piece) => (piece.foe === foe ? roomFor(piece) : 0)),
    );
  const origin = room(false);
  const perYard = (width - origin - room(true)) / (to - from);
  const placed = ordered.map((piece) => {
    const wide = roomFor(piece);
    return { piece, width: wide, left: origin + (piece.at - from) * perYard - (piece.foe ? 0 : wide) };
  });
  const crowdBack = (which: (piece: Piece) => boolean): void => {
    let edge = width;
    for (const one of placed.toReversed().filter(({ piece }) => which(piece)))
      edge = one.left = Math.min(one.left, edge - one.width);
  };
  crowdBack(({ foe }) => !foe);
  let edge = 0;
  for (const one of placed) edge = (one.left = Math.max(one.left, edge)) + one.width;
  crowdBack(() => true);
  return { scale, origin, perYard, placed };
}

/** The stretches of the line that are water, in pixels: round each ship, as far as the nearest thing on land. */
export function watersOf({ placed }: Layout, width: number, beach: number): [from: number, to: number][] {
  const land = placed.filter(({ piece }) => !isAfloat(piece));
  const waters = placed.flatMap(({ piece, left, width: wide }): [number, number][] => {
    if (!isAfloat(piece)) return [];
    const from = Math.max(0, ...land.flatMap((one) => (one.left < left ? one.left + one.width + beach : [])));
    const to = Math.min(width, ...land.flatMap((one) => (one.left > left ? one.left - beach : [])));
    return [[Math.min(from, left), Math.max(to, left + wide)]];
  });
  return waters.filter(([from], index) => from >= (waters[index - 1]?.[1] ?? 0));
}

const LEAST_STRETCH = 30;

/** The yards to show. It keeps to the last while that serves, so that those who close are seen to. */
export function stretchOf(pieces: Piece[], last?: [number, number]): [number, number] {
  const places = pieces.map(({ at }) => at);
  const from = Math.min(0, ...places);
  const to = Math.max(from + LEAST_STRETCH, ...places);
  const serves = last && (to - from) * 5 > last[1] - last[0];
  return serves ? [Math.min(from, last[0]), Math.max(to, last[1])] : [from, to];
}

/**
 * `stretchOf`, remembering its last answer. Undo gets back the stretch that it had, and no ground is kept for a piece
 * that has gone, which would show where a hidden one stands.
 */
export function steadyStretch(): (pieces: Piece[]) => [number, number] {
  const met = new Map<string, [number, number]>();
  let last: { ids: string[]; stretch: [number, number] } | undefined;
  return (pieces) => {
    const ids = pieces.map(({ id }) => id);
    const places = pieces.map(({ id, at }) => `${id} ${at}`).join();
    const kept = last?.ids.every((id) => ids.includes(id)) ? last.stretch : undefined;
    last = { ids, stretch: met.get(places) ?? stretchOf(pieces, kept) };
    met.set(places, last.stretch);
    return last.stretch;
  };
}

/** The least of 1, 2, 5, 10, 20… that is no less than this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}
