import { capital } from '../../../shared/format';
import { SHAKEN } from '../../../shared/labels';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Combatant, Shaken, Troop } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import type { Total } from '../../../shared/totals';
import { doing } from '../../rules/firing/subjects';
import { DM } from '../../rules/sources';
import { plain, term, total } from '../../rules/totals';
import { settle } from './aims';
import { worked } from './discharge';
import { isCreature, type Field, type OpenField } from './field';
import { subjectOf } from './naming';
import { tell } from './telling';

/** As one of them does it, and as several do. */
const DEEDS: Record<Shaken | 'steady', [string, string]> = {
  steady: ['stands firm', 'stand firm'],
  withdrawing: ['gives ground, still fighting', 'give ground, still fighting'],
  retreating: ['breaks off and retreats', 'break off and retreat'],
  fled: ['runs in panic', 'run in panic'],
  yielded: ['cries for quarter', 'throw down their arms'],
};

const isTroop = (one: Combatant): one is Troop => one.kind === 'troop';

/** What a side's losses do to the morale of every troop on it. */
function strainOn(field: Field, foe: boolean): Total {
  const { morale } = field.campaign.rules;
  const band = field.side(foe).filter(isCreature);
  const all = sumOf(band, (one) => field.healthsOf(one).length);
  const lost = 1 - sumOf(band, (one) => field.standing(one)) / all;
  const leaders = band.filter(({ leader }) => leader);
  const gone = leaders.some((one) => field.isDead(one) || (isTroop(one) && one.shaken === 'fled'));
  return total([
    lost >= 1 / 2 ? term(morale.halfLost) : lost >= 1 / 4 && term(morale.quarterLost),
    gone ? term(morale.leaderGone) : leaders.some((one) => field.isDown(one)) && term(morale.leaderDown),
  ]);
}

const chanceOf = (troop: Troop, strain: Total): Total => total([plain('Morale', troop.morale, DM), ...strain.terms]);

/** The chance of standing, for each troop whose side has suffered more since it last checked. */
export function moraleDue(field: Field): Map<Troop, Total> {
  const [ours, foe] = [strainOn(field, false), strainOn(field, true)];
  const troops = field.fight.ending ? [] : field.fight.combatants.filter(isTroop).filter((one) => !field.isOut(one));
  return new Map(
    troops.flatMap((troop) => {
      const strain = troop.foe ? foe : ours;
      return -strain.value > troop.checkedAt ? [[troop, chanceOf(troop, strain)] as const] : [];
    }),
  );
}

export function checkMorale(field: OpenField, ids?: string[]): void {
  const { campaign: draft, fight } = field;
  const { morale } = draft.rules;
  const troops = ids
    ? field
        .some(ids)
        .filter(isTroop)
        .filter((one) => !field.isDown(one))
    : [...moraleDue(field).keys()];
  if (troops.length === 0)
    throw new Refusal('not-allowed', ids ? 'Only a troop that stands checks morale.' : 'No check is due.');
  // All check together, so that a leader who runs shakes the rest only afterwards.
  const [ours, foe] = [strainOn(field, false), strainOn(field, true)];
  const workings = troops.map((troop) => {
    const strain = troop.foe ? foe : ours;
    const chance = chanceOf(troop, strain);
    const working = worked(draft, () => {
      const failedBy = draft.dice.roll(troop.id, 'morale', 100) - chance.value;
      const degree = (['withdrawing', 'retreating', 'fled'] as const).find((one) => failedBy <= morale[one].value);
      troop.shaken = failedBy <= 0 ? null : (degree ?? 'yielded');
      const result = troop.shaken ? `${SHAKEN[troop.shaken].toLowerCase()}, failing by ${failedBy}` : 'steady';
      return { title: `${field.nameOf(troop)}: ${result}`, totals: [{ label: 'Chance of standing', ...chance }] };
    });
    troop.checkedAt = Math.max(0, -strain.value);
    return working;
  });
  const alike = groupBy(
    troops.filter(({ hidden }) => !hidden),
    ({ shaken }) => shaken ?? 'steady',
  );
  const told = [...alike].map(([deed, like]) =>
    capital(
      `${doing(
        like.map((one) => subjectOf(field, one)),
        DEEDS[deed],
      )}.`,
    ),
  );
  settle(field);
  tell(draft, fight, {
    text: told.join(' '),
    secret: `Morale. ${workings.map(({ title }) => `${title}.`).join(' ')}`,
    workings,
  });
}
