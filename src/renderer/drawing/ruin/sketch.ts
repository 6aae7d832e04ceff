// What the three kinds of ruin share. The plate is 180 by 100, and the breach opens down its middle.

export const WIDTH = 180;
export const GROUND = 92;
export const MIDDLE = WIDTH / 2;

/** One stone, plank or clod. */
export interface Part {
  stuff: 'stone' | 'wood' | 'earth' | 'iron' | 'dark';
  body: string;
  /** Hatching, grain and cracks. */
  hatching?: string;
  /** Where it has fallen to, as a CSS transform. */
  fallen?: string;
  /** Its place in the heap, if it only shows once it has fallen. */
  debris?: boolean;
}

/** From 0 to 1, and always the same for the same numbers, so that a wall is not rebuilt at each shot. */
export function noise(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function polygon(points: readonly (readonly [number, number])[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}z`;
}

export function stroke(x: number, y: number, dx: number, dy: number): string {
  return `M${x.toFixed(1)} ${y.toFixed(1)}l${dx.toFixed(1)} ${dy.toFixed(1)}`;
}

export function steps(from: number, to: number, by: number): number[] {
  return Array.from({ length: Math.max(0, Math.ceil((to - from) / by)) }, (_, index) => from + index * by);
}

/** Moves the `order`th piece to fall from where it stood on to a heap that grows from the middle. */
export function toHeap(x: number, y: number, order: number): string {
  const reach = 10 + Math.min(42, order * 1.6);
  const across = (noise(order, 1) * 2 - 1) * reach;
  const height = Math.min(13, order * 0.32) * (1 - Math.abs(across) / reach) * (0.4 + 0.6 * noise(order, 2));
  const turn = Math.round((noise(order, 3) - 0.5) * 80);
  return `translate(${(MIDDLE + across - x).toFixed(1)}px, ${(GROUND - height - y).toFixed(1)}px) rotate(${turn}deg) scale(0.62)`;
}
