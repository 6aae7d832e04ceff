import { capital } from '../../../shared/format';
import type { Troop } from '../../../shared/model/combatant';
import { weaponKind } from '../../../shared/weapon-kinds';
import { DM } from '../../rules/sources';
import { plain, term, total } from '../../rules/totals';
import { worked } from './discharge';
import type { OpenField } from './field';
import type { GunState } from './gun-state';
import { subjectOf } from './naming';
import type { Incident } from './telling';

function fright(field: OpenField, target: Troop, nerve: Exclude<Troop['nerve'], 'steady'>): Incident {
  const { campaign: draft } = field;
  const { morale } = draft.rules;
  const men = nerve === 'newToGuns';
  const chance = total(men ? [plain('Morale', target.morale, DM), term(morale.newToGuns)] : [term(morale[nerve])]);
  const { text, ...working } = worked(draft, () => {
    // Men stand at or under their morale; horses bolt at or under their chance.
    const flees = draft.dice.under(target.id, men ? 'morale' : 'bolting', chance.value) !== men;
    if (flees) target.shaken = 'fled';
    const name = subjectOf(field, target).spoken;
    return {
      title: `${field.nameOf(target)}, at the first gunfire: ${flees ? 'flight' : 'steady'}`,
      totals: [{ label: men ? 'Chance of standing' : 'Chance of bolting', ...chance }],
      text:
        flees && !target.hidden
          ? capital(men ? `panic takes hold of ${name}.` : `the noise sends ${name} bolting.`)
          : '',
    };
  });
  return { text, secret: '', working };
}

/** What the noise does to morale, if these guns' is the fight's first gunfire. */
export function frights(field: OpenField, fired: GunState[]): Incident[] {
  const { campaign: draft, fight } = field;
  const first = !fight.opened && fired.some(({ spec }) => weaponKind(spec.pattern).burnsPowder);
  fight.opened ||= first;
  const shaken = first && draft.rules.fussy.morale.value ? fight.combatants.filter((one) => !field.isOut(one)) : [];
  return shaken.flatMap((target) =>
    target.kind !== 'troop' || target.nerve === 'steady' ? [] : fright(field, target, target.nerve),
  );
}
