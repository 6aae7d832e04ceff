import type { Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { outOfRange } from '../../rules/firing/aiming';
import { unfit } from '../../rules/service';
import { term, total } from '../../rules/totals';
import { settle } from './aims';
import { worked } from './discharge';
import { isCarrier, type Field, type OpenField } from './field';
import { gunStates, sightFrom } from './gun-state';
import { subjectOf } from './naming';
import { canHarm } from './sighting';
import { tellOf } from './telling';

function whyNoSurrender(field: Field, target: Combatant): string | null {
  if (!field.campaign.rules.fussy.morale.value) return 'Morale is switched off in this campaign’s rules.';
  const threatens = gunStates(field).some((gun) => {
    const { fightGun, spec, load, foe } = gun;
    const sighted = sightFrom(field, gun, target);
    const emplaced = fightGun.chore?.kind !== 'emplacing' || fightGun.chore.until <= field.fight.round;
    return (
      foe !== target.foe && !unfit(spec) && emplaced && !outOfRange(spec, sighted, load) && canHarm(spec, load, sighted)
    );
  });
  return threatens ? null : `No gun that can breach ${subjectOf(field, target).spoken} is emplaced within range.`;
}

export function callForSurrender(field: OpenField, target: Combatant, overrule = false): void {
  const { campaign: draft } = field;
  if (!('shaken' in target)) throw new Refusal('not-allowed', `${field.nameOf(target)} has no garrison to call on.`);
  const why = !overrule && whyNoSurrender(field, target);
  if (why) throw new Refusal('needs-overrule', why);
  const morale = total([term(draft.rules.morale.garrison)]);
  const { holds, ...working } = worked(draft, () => ({
    holds: draft.dice.under(target.id, 'morale', morale.value),
    title: `${field.nameOf(target)}: a call to surrender`,
    totals: [{ label: 'Chance of holding out', ...morale }],
  }));
  const garrison = field.fight.combatants.filter(
    (one) => isCarrier(target) && one.kind === 'troop' && one.garrisonOf === target.platformId && !holds,
  );
  for (const one of [...field.companyOf(target).filter(isCarrier), ...garrison, target])
    Object.assign(one, { shaken: holds ? null : 'yielded' });
  settle(field);
  const name = subjectOf(field, target).spoken;
  tellOf(field, target, {
    text: holds ? `Jeers answer the herald from ${name}.` : `After a long silence, a white flag rises over ${name}.`,
    secret: holds ? 'The garrison holds out.' : 'The garrison yields.',
    workings: [working],
  });
}
