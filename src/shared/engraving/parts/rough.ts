// Shapes that walls and ships share.
import { closed, times, type Point, type Trace } from '../traces';

/** From 0 to 1, and always the same for the same numbers, so that no stone shifts when its neighbour falls. */
export function noise(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}

/** A broken lump or a ragged hole. */
export function lump([x, y]: Point, radius: number, seed: number, corners = 6): Trace {
  return closed(
    ...times(corners, (corner): Point => {
      const angle = ((corner + noise(seed, corner) * 0.6) / corners + noise(seed)) * 2 * Math.PI;
      const reach = radius * (corners > 8 && corner % 2 ? 0.78 : 1) * (0.55 + 0.6 * noise(corner, seed));
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.8];
    }),
  );
}

/** A round-headed opening, by the middle of its sill. */
export function arch(x: number, sill: number, width: number, height: number): Trace {
  const [half, spring] = [width / 2, sill - height + width / 2];
  const top = spring - (half * 4) / 3;
  return closed(
    [x - half, sill],
    [x - half, spring],
    [x - half, top, x + half, top, x + half, spring],
    [x + half, sill],
  );
}
