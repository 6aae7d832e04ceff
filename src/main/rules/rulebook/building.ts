import { OPTION, TRAIT } from '../../../shared/labels';
import { HOUSE } from '../sources';
import { each, modifier, points, rounds, times, wholeOf, type RuleDefinition } from './entry';

const price = (value: number, label: string): RuleDefinition<number> => times(HOUSE, value, label, 'Price.');
const range = (value: number, label: string): RuleDefinition<number> => times(HOUSE, value, label, 'Range.');
const weight = (value: number, label: string): RuleDefinition<number> => times(HOUSE, value, label, 'Weight.');
const length = (value: number, label: string): RuleDefinition<number> => times(HOUSE, value, label, 'Length.');
const burst = (value: number, label: string): RuleDefinition<number> =>
  points(HOUSE, value, label, 'Added to the chance of bursting.');

/** What a building choice or a trait can do. The rules look these up by name. */
export type Effect = 'price' | 'range' | 'weight' | 'length' | 'burst' | 'misfire' | 'toHit';

const { metal, making, loading, barrel, mount, stock, ornament } = OPTION;

/** A standard choice has no entry, because it changes nothing. */
export const choice = {
  metal: {
    ...each({ steel: [-1, 2], cuprum: [1, 0.9], latten: [2, 0.75], gunmetal: [-2, 1.5] } as const, (values, name) => ({
      burst: burst(values[0], metal[name]),
      price: price(values[1], metal[name]),
    })),
    guessed: { price: price(1.2, metal.guessed) },
  },
  making: { hooped: { price: price(1.1, making.hooped), weight: weight(1.25, making.hooped) } },
  loading: {
    breech: {
      burst: burst(2, loading.breech),
      price: price(1.25, loading.breech),
      range: range(0.75, loading.breech),
      quicker: rounds(HOUSE, 1, loading.breech, 'Taken off reloading, which never falls below a round.'),
    },
  },
  barrel: {
    short: { range: range(0.8, barrel.short), weight: weight(0.85, barrel.short), length: length(0.8, barrel.short) },
    long: {
      price: price(1.15, barrel.long),
      range: range(1.15, barrel.long),
      weight: weight(1.2, barrel.long),
      length: length(1.2, barrel.long),
    },
  },
  mount: each({ wheeled: 1.1, trunnions: 1.25 }, (value, name) => ({ price: price(value, mount[name]) })),
  stock: {
    curved: {
      price: price(1.05, stock.curved),
      foulsLater: wholeOf('shots', 0, 100)(HOUSE, 2, stock.curved, 'Fouling begins this much later.'),
    },
    hooked: {
      price: price(1.05, stock.hooked),
      parapet: modifier(HOUSE, 1, stock.hooked, 'To hit, from a parapet.'),
    },
  },
  ornament: each({ engraved: 1.5, princely: 3 }, (value, name) => ({ price: price(value, ornament[name]) })),
};

export const alloy = {
  poor: burst(4, 'Poor alloy'),
  fair: burst(0, 'Passable alloy'),
  good: burst(-2, 'Good alloy'),
};

export const trait = {
  airHole: { burst: burst(3, TRAIT.airHole) },
  badWeld: { burst: burst(2, TRAIT.badWeld) },
  crookedBore: { toHit: modifier(HOUSE, -1, TRAIT.crookedBore, 'To hit.') },
  wideTouchhole: { range: range(0.9, TRAIT.wideTouchhole) },
  weakSpring: { misfire: points(HOUSE, 10, TRAIT.weakSpring, 'Added to the chance of a misfire.') },
  trueBore: { toHit: modifier(HOUSE, 1, TRAIT.trueBore, 'To hit.') },
  soundMetal: { burst: burst(-1, TRAIT.soundMetal) },
};
