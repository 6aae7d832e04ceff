import { expect, test } from 'vitest';
import { figureOf } from './figures';

/** Of the points that its outlines pass through, as heights above the ground and places along it. */
function extentOf({ parts }, { y, turn, wide, high }) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((turn * Math.PI) / 180));
  const points = parts
    .flatMap(([, d]) => d.match(/[MLQ][^a-z]+/gi).filter((step) => /^[MLQ]/.test(step)))
    .map((step) => step.match(/-?(\d*\.)?\d+/g).slice(-2))
    .map(([a, b]) => [a * wide * cos - b * high * sin, -(a * wide * sin + b * high * cos + y)]);
  const [along, up] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return { length: Math.max(...along) - Math.min(...along), lowest: Math.min(...up), highest: Math.max(...up) };
}

test.each(['beast', 'horse', 'rider', 'soldier', 'goblin'])('a fallen %s lies on the ground', (likeness) => {
  for (const body of figureOf(likeness, null).bodies) {
    const { length, lowest, highest } = extentOf(body, body.down);
    expect(Math.abs(lowest)).toBeLessThan(7);
    expect(highest - lowest).toBeLessThan(length);
  }
});
