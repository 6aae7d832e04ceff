import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KEEPINGS } from '../../../shared/terms';
import { burstChance } from '../bursting';
import { bookPatternOf } from '../patterns/catalog';
import { standardSpec } from '../gun-spec';
import { BOOK_RULES } from '../rulebook/rules';
import { countSafeShots, weather } from '../wear';
import { survivalOf } from './past';

it('reckons survival by stretches as it would shot by shot', () => {
  const pasts = fc.record({
    daysPerShot: fc.integer({ min: 0, max: 200 }),
    shots: fc.integer({ min: 1, max: 500 }),
    keeping: fc.constantFrom(...KEEPINGS),
    experienced: fc.boolean(),
    serviceEvery: fc.option(fc.integer({ min: 1, max: 60 })),
  });
  fc.assert(
    fc.property(fc.constantFrom('saker', 'dragon'), fc.nat(40), pasts, (patternId, shotsSinceService, past) => {
      const spec = standardSpec(bookPatternOf(patternId), BOOK_RULES, { shotsSinceService });
      const { log10 } = survivalOf(spec, { ...past, days: past.daysPerShot * past.shots });
      let expected = 0;
      for (let shot = 0; shot < past.shots; shot++) {
        if (spec.gun.shotsSinceService >= (past.serviceEvery ?? Infinity)) spec.gun.shotsSinceService = 0;
        expected += Math.log10(1 - burstChance(spec, past).value / 100);
        countSafeShots(spec.gun, 1, BOOK_RULES);
        weather(spec.gun, past.daysPerShot, past.keeping, BOOK_RULES);
      }
      expect(log10).toBeCloseTo(expected, 6);
    }),
    { seed: 2, numRuns: 150 },
  );
});
