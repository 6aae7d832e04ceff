import type { Fight } from '../../../shared/model/fight';
import type { Target } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { outOfRange } from '../../rules/firing/aiming';
import { spokenTarget } from '../../rules/firing/narration';
import { term, total } from '../../rules/totals';
import { unfit } from '../batteries/battery-guns';
import type { Draft } from '../draft';
import { worked } from './discharge';
import { gunStates } from './gun-state';
import { canHarm } from './rounds';
import { tell } from './telling';

function whyNoSurrender(draft: Draft, fight: Fight, target: Target): string | null {
  if (!draft.rules.fussy.morale.value) return 'Morale is switched off in this campaign’s rules.';
  const threatens = gunStates(draft, fight).some((gun) => {
    const { fightGun, spec, load } = gun;
    const sighted = { ...target, range: fightGun.yards ?? target.yards };
    const emplaced = fightGun.chore?.kind !== 'emplacing' || fightGun.chore.until <= fight.round;
    return !unfit(spec) && emplaced && !outOfRange(spec, sighted, load) && canHarm({ ...gun, sighted });
  });
  return threatens ? null : `No gun that can breach ${spokenTarget(target)} is emplaced within range.`;
}

export function callForSurrender(draft: Draft, fight: Fight, target: Target, overrule = false): void {
  if (target.kind === 'gun') throw new Refusal('not-allowed', 'A gun has no garrison to call on.');
  const why = !overrule && whyNoSurrender(draft, fight, target);
  if (why) throw new Refusal('needs-overrule', why);
  const morale = total([term(draft.rules.morale.garrison)]);
  const { holds, ...working } = worked(draft, () => ({
    holds: draft.dice.under(target.id, 'morale', morale.value),
    title: `${target.name}: a call to surrender`,
    totals: [{ label: 'Chance of holding out', ...morale }],
  }));
  target.shaken = holds ? null : 'yielded';
  const name = spokenTarget(target);
  tell(draft, fight, {
    text: holds ? `Jeers answer the herald from ${name}.` : `After a long silence, a white flag rises over ${name}.`,
    secret: holds ? 'The garrison holds out.' : 'The garrison yields.',
    workings: [working],
  });
}
