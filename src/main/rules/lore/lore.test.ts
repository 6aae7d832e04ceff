import { expect, it } from 'vitest';
import { Dice } from '../dice';
import { BOOK_PATTERNS } from '../patterns/catalog';
import * as ENGINES from './engines';
import * as EVENTS from './events';
import * as KEEPING from './keeping';
import { namingFor, smithSketch } from './names';
import { Teller } from './teller';

const linesIn = (node) => (typeof node === 'string' ? [node] : Object.values(node).flatMap(linesIn));

it('fills every slot of every line', () => {
  const dice = Dice.seeded(1);
  const teller = new Teller(dice);
  const told = [
    ...linesIn([EVENTS, KEEPING, ENGINES]).map((line) => teller.tell([line], { shots: '3 shots' })),
    ...linesIn(
      BOOK_PATTERNS.flatMap((pattern) => [1, 2, 3].map(() => [namingFor(pattern, teller), smithSketch(dice)])),
    ),
  ];
  expect(told.filter((line) => /[{}]|^[a-z]|undefined/.test(line))).toEqual([]);
});

it('uses each line once before it repeats one', () => {
  const teller = new Teller(Dice.seeded(1));
  expect(['a', 'b', 'c', 'd'].map((_, __, lines) => teller.tell(lines)).sort()).toEqual(['A', 'B', 'C', 'D']);
});
