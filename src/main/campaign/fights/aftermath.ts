import { capital } from '../../../shared/format';
import type { Troop } from '../../../shared/model/combatant';
import type { Working } from '../../../shared/model/log';
import { nearest } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { weightOf } from '../../rules/figures';
import { phrase } from '../../rules/firing/narration';
import { MISHAPS } from '../../rules/firing/phrases';
import { spokenName } from '../../rules/firing/subjects';
import { DM, HOUSE } from '../../rules/sources';
import { bounded, multiplier, plain, term, total } from '../../rules/totals';
import type { Draft } from '../draft';
import { worked } from './discharge';
import { batteryIdOf, type OpenField } from './field';
import type { GunState } from './gun-state';
import { subjectOf } from './naming';

type Event = Working & { text: string | null };

/** The rule for mishaps is stated by the half ton. */
const MISHAP_LB = 1000;

function mishap(draft: Draft, batteryId: string, heaviest: GunState): Event {
  const lb = weightOf(heaviest.spec).value;
  const { ship } = draft.rules;
  const scaled = total([term(ship.mishap), multiplier('Weight of the heaviest gun', lb / MISHAP_LB, HOUSE)]);
  const chance = bounded({ ...scaled, value: nearest(scaled.value) }, 0, 100, HOUSE);
  return worked(draft, () => {
    const befell = draft.dice.under(batteryId, 'mishap', chance.value);
    const kind = befell && draft.dice.roll(batteryId, 'which mishap', MISHAPS.length);
    return {
      title: `${draft.batteries.get(batteryId).name}, aboard ship: ${befell ? 'a mishap' : 'no mishap'}`,
      totals: [{ label: 'Chance of a mishap', ...chance }],
      text: kind ? phrase(MISHAPS, kind - 1, { gun: spokenName(heaviest.spec) }) : null,
    };
  });
}

function fright(field: OpenField, target: Troop, nerve: Exclude<Troop['nerve'], 'steady'>): Event {
  const { campaign: draft } = field;
  const { morale } = draft.rules;
  const men = nerve === 'newToGuns';
  const chance = total(men ? [plain('Morale', target.morale, DM), term(morale.newToGuns)] : [term(morale[nerve])]);
  return worked(draft, () => {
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
          : null,
    };
  });
}

/** What the noise and recoil of a volley do: mishaps aboard ship, and morale at a fight's first gunfire. */
export function aftermath(
  field: OpenField,
  fired: GunState[],
): { text: string[]; workings: Working[]; grave: boolean } {
  const { campaign: draft, fight } = field;
  const mishaps = fight.positions.flatMap(({ aboard, batteryId }) => {
    const guns = fired.filter(
      ({ fightGun, spec }) => aboard && batteryIdOf(fightGun) === batteryId && weaponKind(spec.pattern).firearm,
    );
    const [heaviest] = guns.sort((a, b) => weightOf(b.spec).value - weightOf(a.spec).value);
    return heaviest ? mishap(draft, batteryId, heaviest) : [];
  });
  const first = !fight.opened && fired.some(({ spec }) => weaponKind(spec.pattern).burnsPowder);
  fight.opened ||= first;
  const shaken = first && draft.rules.fussy.morale.value ? fight.combatants.filter((one) => !field.isOut(one)) : [];
  const frights = shaken.flatMap((target) =>
    target.kind !== 'troop' || target.nerve === 'steady' ? [] : fright(field, target, target.nerve),
  );
  const events = [...mishaps, ...frights];
  return {
    text: events.flatMap(({ text }) => text ?? []),
    workings: events.map(({ text, ...working }) => working),
    grave: mishaps.some(({ text }) => text),
  };
}
