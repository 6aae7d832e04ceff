import { GRADE, KEEPING } from '../../../shared/labels';
import { HOUSE } from '../sources';
import { amountOf, each, modifier, points, shots, times, wholeOf } from './entry';

export const wear = {
  shots: shots(HOUSE, 20, 'Shots to a point of wear', 'Counted over the gun’s whole life.'),
  yearly: each({ sealed: 0, armory: 0.2, store: 1, field: 3, damp: 6, buried: 12 }, (value, keeping) =>
    amountOf('a year', 0, 100)(HOUSE, value, KEEPING[keeping], 'Wear gained in a year.'),
  ),
};

export const antique = {
  after: wholeOf('years', 0, 10_000)(
    HOUSE,
    50,
    'Age of an antique',
    'Past it, an engraved or princely gun gains value.',
  ),
  yearly: amountOf('%', 0, 100)(HOUSE, 1, 'Value gained in a year', 'Of the new price, on top of the worn value.'),
  most: amountOf('%', 0, 10_000)(HOUSE, 200, 'Most value gained', 'Of the new price.'),
};

export const grade = each(
  {
    worn: [20, 1, 2, 0, 0.8],
    pitted: [40, 2, 5, -1, 0.55],
    rotten: [60, 5, 10, -1, 0.3],
    relic: [80, 10, 20, -2, 0.1],
  } as const,
  ([from, burst, misfire, toHit, worth], name) => ({
    from: wholeOf('wear', 1, 100)(HOUSE, from, GRADE[name], 'The wear at which this grade begins.'),
    burst: points(HOUSE, burst, GRADE[name], 'Added to the chance of bursting.'),
    misfire: points(HOUSE, misfire, GRADE[name], 'Added to the chance of a misfire.'),
    toHit: modifier(HOUSE, toHit, GRADE[name], 'To hit.'),
    worth: times(HOUSE, worth, GRADE[name], 'The gun’s value.'),
  }),
);
