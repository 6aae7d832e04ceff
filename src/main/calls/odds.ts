import type { oddsCalls } from '../../shared/contract/odds';
import { USUAL_LOAD } from '../../shared/model/load';
import { Refusal } from '../../shared/result';
import { gold } from '../../shared/units';
import { work } from '../planner/sums';
import { burstChance } from '../rules/bursting';
import { COMMON_SOLDIER } from '../rules/firing/aiming';
import { sightedStructure } from '../rules/odds/gunfire';
import { standardSpec } from '../rules/gun-spec';
import { armorTerm, numberNeeded } from '../rules/hitting';
import { powderPrice } from '../rules/prices';
import { reloadRounds } from '../rules/reloading';
import { query, type Handlers } from './handler';
import { freshGround } from '../campaign/planning/siege-question';

export const oddsHandlers: Handlers<typeof oddsCalls> = {
  'odds.burst': query(({ patterns, rules }, { patternId, experienced, proven, shotsSinceService }) => {
    const spec = standardSpec(patterns.get(patternId), rules, { proven, shotsSinceService });
    const { value, terms } = burstChance(spec, { experienced });
    return { percent: value, terms };
  }),

  'odds.hit': query(({ rules }, { armorClass, characterClass = 'fighter', level, hitDice, thac0 }) => {
    if ([level, hitDice, thac0].filter((given) => given !== undefined).length !== 1)
      throw new Refusal('bad-input', 'Give one of a class and level, hit dice, or a THAC0.');
    const attacker = { characterClass, level: level ?? 0, hitDice, thac0 };
    const { value, terms } = numberNeeded(rules, attacker, [armorTerm(rules, armorClass)]);
    return { needed: value, terms };
  }),

  'odds.reload': query(({ patterns, rules }, { patternId, crew }) => ({
    rounds: reloadRounds(standardSpec(patterns.get(patternId), rules), crew),
  })),

  'odds.siege': query(async (campaign, { guns, material, points, rounds }) => {
    const emplaced = guns.map(({ patternId, crew, experienced, proven, shotsSinceService, chiefLevel }) => ({
      spec: standardSpec(campaign.patterns.get(patternId), campaign.rules, { proven, shotsSinceService }),
      men: crew,
      hands: { experienced },
      shooter: { ...COMMON_SOLDIER, level: chiefLevel, proficient: experienced },
      load: USUAL_LOAD,
      sighted: sightedStructure(material, 'wall', 'short'),
    }));
    const outlook = await work('outlook', { guns: emplaced, ground: freshGround(campaign, points), steps: rounds });
    return { breachedBy: outlook.breachedBy, expectedBursts: outlook.bursts, expectedPowderLb: outlook.powderLb };
  }),

  'powder.quote': query(({ rules }, { pounds }) => {
    const { cp, terms } = powderPrice(rules, pounds);
    return { gp: gold(cp), cp, terms };
  }),
};
