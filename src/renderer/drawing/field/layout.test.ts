import { expect, test } from 'vitest';
import { likenessOfTroop } from '../../../shared/likeness';
import { dice } from '../../../shared/engraving/pen';
import { structureLook } from '../../../shared/engraving/strongholds/structure';
import { layOut, watersOf, stretchOf } from './layout';

const piece = (id, foe, at, count = 1) => ({
  ...{ id, name: id, foe, at, count, standing: count, health: 1 },
  picture: { kind: 'creature', likeness: 'soldier', arm: 'long' },
});

test('the ground between two fronts is their range', () => {
  const { placed, perYard } = layOut(
    [piece('a', false, 0), piece('b', false, 0), piece('c', true, 40)],
    [0, 60],
    900,
    1,
  );
  expect(placed[2].left - placed[1].left - placed[1].width).toBeCloseTo(40 * perYard);
});

test('no two overlap or leave the plate, however they stand', () => {
  for (let seed = 0; seed < 200; seed++) {
    const roll = dice(seed);
    const pieces = Array.from({ length: 1 + Math.floor(roll() * 30) }, (_, n) =>
      piece(String(n), roll() < 0.5, Math.floor(roll() * 5) * 20 - 20, 1 + Math.floor(roll() * 9)),
    );
    let edge = 0;
    for (const { left, width } of layOut(pieces, stretchOf(pieces), 800, 0.8).placed) {
      expect(left).toBeGreaterThan(edge - 0.001);
      edge = left + width;
    }
    expect(edge).toBeLessThan(800.001);
  }
});

test('the scale holds while the sides close, and gives way once they are lost in it', () => {
  const pieces = [piece('a', false, 0), piece('b', true, 20)];
  expect(stretchOf(pieces, [0, 60])).toEqual([0, 60]);
  expect(stretchOf(pieces, [0, 600])).toEqual([0, 30]);
});

test.each([
  ['Hobgoblins', 'hobgoblin'],
  ['Orc captain', 'orc'],
  ['Bandit captain', 'captain'],
  ['Hill giants', 'giant'],
  ['Giant rats', 'beast'],
  ['Light warhorses', 'horse'],
  ['Pirates', 'pirate'],
  ['Arquebusiers', 'soldier'],
])('%s are drawn as %s', (name, likeness) => {
  const troop = { name, attack: { characterClass: 'fighter' }, size: 'man', small: false, leader: false };
  expect(likenessOfTroop(troop)).toBe(likeness);
});

test('water lies round a ship as far as the shore, and a garrison stands before its walls', () => {
  const piece = (id, at, foe, picture) => ({ id, name: id, foe, at, picture, count: 1, standing: 1, health: 1 });
  const man = { kind: 'creature', likeness: 'soldier', arm: null };
  const { placed, ...layout } = layOut(
    [
      piece('ship', 0, false, { kind: 'platform', look: { of: 'ship' } }),
      piece('walls', 300, true, { kind: 'platform', look: structureLook(null, 'hardRock', 0) }),
      piece('garrison', 300, true, man),
    ],
    [0, 300],
    1000,
    1,
  );
  expect(placed.map(({ piece }) => piece.id)).toEqual(['ship', 'garrison', 'walls']);
  expect(watersOf({ ...layout, placed }, 1000, 12)).toEqual([[0, placed[1].left - 12]]);
});
