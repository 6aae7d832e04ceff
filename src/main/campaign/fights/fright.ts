import { capital } from '../../../shared/format';
import type { Troop } from '../../../shared/model/combatant';
import type { Working } from '../../../shared/model/log';
import { weaponKind } from '../../../shared/weapon-kinds';
import { inBrief } from '../../rules/firing/subjects';
import { DM } from '../../rules/sources';
import { plain, term, total } from '../../rules/totals';
import { worked } from './discharge';
import type { OpenField } from './field';
import type { GunState } from './gun-state';
import { subjectOf } from './naming';
import type { Incident } from './telling';

function fright(field: OpenField, target: Troop, nerve: Exclude<Troop['nerve'], 'steady'>): Working {
  const { campaign: draft } = field;
  const { morale } = draft.rules;
  const men = nerve === 'newToGuns';
  const chance = total(men ? [plain('Morale', target.morale, DM), term(morale.newToGuns)] : [term(morale[nerve])]);
  return worked(draft, () => {
    // Men stand at or under their morale; horses bolt at or under their chance.
    const flees = draft.dice.under(target.id, men ? 'morale' : 'bolting', chance.value) !== men;
    if (flees) target.shaken = 'fled';
    return {
      title: `${field.nameOf(target)}, at the first gunfire: ${flees ? 'flight' : 'steady'}`,
      totals: [{ label: men ? 'Chance of standing' : 'Chance of bolting', ...chance }],
    };
  });
}

/** One sentence, however many they are. */
function flightText(field: OpenField, fled: Troop[]): string {
  const [men, horses] = [true, false].map((human) =>
    inBrief(fled.flatMap((one) => ((one.nerve === 'newToGuns') === human ? subjectOf(field, one) : []))),
  );
  const clauses = [men && `panic takes hold of ${men}`, horses && `the noise sends ${horses} bolting`].filter(Boolean);
  return clauses.length > 0 ? capital(`${clauses.join(', and ')}.`) : '';
}

/** What the noise does to morale, if these guns' is the fight's first gunfire. */
export function frights(field: OpenField, fired: GunState[]): Incident[] {
  const { campaign: draft, fight } = field;
  const first = !fight.opened && fired.some(({ spec }) => weaponKind(spec.pattern).burnsPowder);
  fight.opened ||= first;
  const shaken = first && draft.rules.fussy.morale.value ? fight.combatants.filter((one) => !field.isOut(one)) : [];
  const troops = shaken.filter((one) => one.kind === 'troop');
  const workings = troops.flatMap((one) => (one.nerve === 'steady' ? [] : fright(field, one, one.nerve)));
  const text = flightText(
    field,
    troops.filter((one) => one.shaken === 'fled' && !one.hidden),
  );
  return workings.map((working, at) => ({ text: at === 0 ? text : '', secret: '', working }));
}
