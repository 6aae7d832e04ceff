import type { Told } from '../../../shared/contract/shots';
import { capital, weight } from '../../../shared/format';
import type { Fight } from '../../../shared/model/fight';
import { Refusal } from '../../../shared/result';
import { FEET_PER_BLAST_INCH, millipounds, pounds as inPounds } from '../../../shared/units';
import { accidentOf } from '../../rules/firing/blast';
import { powderPrice } from '../../rules/prices';
import { atLocalPrices } from '../../rules/stores/market';
import { destroyPowder, powderHeld } from '../../rules/stores/powder';
import { setByDm, term, total } from '../../rules/totals';
import type { Draft } from '../draft';
import { whyInert, worked } from './discharge';
import { tell } from './telling';

/** Powder that blows up is a part of what the fight cost. */
export function countBlown(draft: Draft, spent: Fight['spent']['ours'], pounds: number): void {
  spent.powderMlb += millipounds(pounds);
  spent.cp += powderPrice(atLocalPrices(draft), pounds).cp;
}

/** A flaming arrow, a stray match or a meddler among the kegs. */
export function riskAccident(
  draft: Draft,
  fight: Fight | null,
  { pounds, chance: given, ours, overrule }: { pounds: number; chance?: number; ours: boolean; overrule?: boolean },
): Told {
  const { rules } = draft;
  const counted = ours && rules.tracking.supplies.value;
  const held = inPounds(powderHeld(draft.stores));
  if (counted && pounds > held) throw new Refusal('bad-input', `The stores hold only ${weight(held)}.`, 'pounds');
  // Outside a fight the powder is in no one place.
  const placed = fight ? !fight.powderAllowed : rules.limits.powder.value === 'nowhere' && !overrule;
  const inert = placed && whyInert(draft, fight?.place ?? '');
  if (inert && !fight) throw new Refusal('needs-overrule', inert);
  const usual = given === undefined || given === rules.accident.chance.value;
  const chance = total([usual ? term(rules.accident.chance) : setByDm(given)]);
  const { dice, inches } = accidentOf(rules, pounds);
  const { damage, ...working } = worked(draft, () => ({
    damage:
      !inert && draft.dice.under('powder', 'accident', chance.value)
        ? draft.dice.sum('powder', 'blast', `${dice.value}d6`)
        : 0,
    title: `${weight(pounds)} of powder at risk`,
    totals: [
      { label: 'Chance of an accident', ...chance },
      { label: 'Dice of damage', ...dice },
      { label: 'Reach in game inches', ...inches },
    ],
  }));
  if (!damage) {
    const secret = inert || 'The powder does not catch.';
    return tell(draft, fight, { text: 'A spark settles on the powder, glows, and dies.', secret, workings: [working] });
  }
  if (counted) destroyPowder(draft.stores, millipounds(pounds));
  const spent = fight?.spent[ours ? 'ours' : 'foe'];
  if (spent) countBlown(draft, spent, pounds);
  return tell(draft, fight, {
    text: 'The powder goes up in a pillar of fire, and the blast knocks the breath from everyone in sight!',
    secret: capital(
      `${damage} damage within ${inches.value * FEET_PER_BLAST_INCH} ft. ${weight(pounds)} of powder is gone.`,
    ),
    grave: true,
    workings: [working],
  });
}
