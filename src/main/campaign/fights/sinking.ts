import type { Combatant } from '../../../shared/model/combatant';
import { goUnder, refloat } from '../platforms/wrecks';
import type { OpenField } from './field';

/**
 * Call it when a hull has changed, or rounds have passed. A ship's guns are lost as she goes under, which one that is
 * sinking does as soon as she is `leaving` the fight.
 */
export function followHulls(field: OpenField, leaving: Combatant[] = []): void {
  const { campaign: draft, fight } = field;
  for (const one of fight.combatants.filter((each) => each.kind === 'ship')) {
    const lost = fight.spent[one.foe ? 'foe' : 'ours'].guns;
    if (!field.isDown(one)) {
      one.goneIn = null;
      for (const { name, wrecked } of refloat(draft, one.platformId, one.hidden))
        if (!wrecked && lost.includes(name)) lost.splice(lost.lastIndexOf(name), 1);
    } else if (leaving.includes(one) || (one.goneIn ?? Infinity) <= fight.round) {
      // A wrecked gun has been counted already.
      for (const { name, wrecked } of goUnder(draft, one.platformId, one.hidden)) if (!wrecked) lost.push(name);
    }
  }
}
