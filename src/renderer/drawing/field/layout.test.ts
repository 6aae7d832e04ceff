import { expect, test } from 'vitest';
import { likenessOfTroop } from '../../../shared/likeness';
import { dice } from '../../../shared/engraving/pen';
import { structureLook } from '../../../shared/engraving/strongholds/structure';
import { layOut, watersOf, steadyStretch, stretchOf } from './layout';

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
    for (const { left, width } of layOut(pieces, stretchOf(pieces), 800, 0.8, 12).placed) {
      expect(left).toBeGreaterThan(edge - 0.001);
      edge = left + width;
    }
    expect(edge).toBeLessThan(800.001);
  }
});

test('pictures give way to names, and in a crowd the longest names are cut first', () => {
  const em = 19;
  const emsFor = (names) => {
    const pieces = [
      piece('Orcs', true, 60, 12),
      piece('Goblins', true, 60, 6),
      ...names.map((name) => piece(name, false, 0)),
    ];
    const { placed } = layOut(pieces, [0, 60], 1200, 1.6, em);
    return Object.fromEntries(placed.map(({ piece, width }) => [piece.name, width / em]));
  };
  // As Alegreya sets them, with their margins.
  const [magicUser, wren] = [5, 6.2];
  const few = emsFor(['Wren the thief', 'Sir Aldous', 'Mother Ilse', 'Quill', 'Ogre', 'Magic-user']);
  expect(few['Magic-user']).toBeGreaterThan(magicUser);
  expect(few['Wren the thief']).toBeGreaterThan(wren);
  const crowd = emsFor(['Magic-user', ...[1, 2, 3, 4, 5].map((n) => `Aldous of the Marches ${n}`)]);
  expect(crowd['Magic-user']).toBeGreaterThan(magicUser);
  expect(crowd['Aldous of the Marches 1']).toBeLessThan(9);
});

test('the scale holds while the sides close, and gives way once they are lost in it', () => {
  const pieces = [piece('a', false, 0), piece('b', true, 20)];
  expect(stretchOf(pieces, [0, 60])).toEqual([0, 60]);
  expect(stretchOf(pieces, [0, 600])).toEqual([0, 30]);
});

test('the scale keeps no ground for a piece that has gone, or for a move that was undone', () => {
  const stretch = steadyStretch();
  const at = (...places) => stretch(places.map((yards, index) => piece(`${index}`, index > 0, yards)));
  expect([at(0, 60), at(0, 40), at(0, 150), at(0, 40)].map(([, to]) => to)).toEqual([60, 60, 150, 60]);
  expect([at(0, 40, 170), at(0, 50, 170), at(0, 50)].map(([, to]) => to)).toEqual([170, 170, 50]);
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
