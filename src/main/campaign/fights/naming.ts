import { count, fold, fraction } from '../../../shared/format';
import type { Combatant } from '../../../shared/model/combatant';
import type { Fight } from '../../../shared/model/fight';
import { spokenAs, spokenPlace, stuffOf, type Subject } from '../../rules/firing/subjects';
import { mention, mentionPerson } from '../../rules/mentions';
import { isCarrier, isCreature, isFallen, type Field } from './field';

// Combatants in words: for the table, and for the DM.

function facesNamesake({ fight }: Field, { foe, name }: Combatant): boolean {
  const lower = name.toLowerCase();
  return fight.combatants.some(
    (other) => other.foe !== foe && other.kind === 'troop' && !other.hidden && other.name.toLowerCase() === lower,
  );
}

function spokenOf(field: Field, one: Combatant): string {
  if (one.hidden) return 'something unseen';
  if (isCarrier(one)) return spokenPlace(field.nameOf(one), one.kind === 'ship');
  if (one.kind === 'person') return mentionPerson({ id: one.personId });
  if (one.kind === 'gun' && one.gunId) return mention({ id: one.gunId }, 'spoken');
  if (one.kind === 'structure') return spokenPlace(one.name);
  const spoken = spokenAs(one.name, one.kind === 'troop' && one.members.length > 1);
  return facesNamesake(field, one) ? spoken.replace(/^the /, one.foe ? 'the enemy’s ' : 'your ') : spoken;
}

/** With `crew`, the men of a gun, who are told of with the rest of their side's gunners. */
export function subjectOf(field: Field, one: Combatant, crew = false): Subject {
  const { id, kind, foe, hidden } = one;
  if (crew && !hidden) {
    const [spoken, written] = foe ? ['the enemy’s gunners', 'the enemy’s gunners'] : ['your gunners', 'our gunners'];
    return { id: written, spoken, written, stuff: 'flesh', many: true, foe };
  }
  const stuff =
    hidden || isCreature(one)
      ? 'flesh'
      : kind === 'gun'
        ? kind
        : kind === 'ship'
          ? 'hull'
          : stuffOf(field.buildOf(one).material);
  const many = !hidden && kind === 'troop' && one.members.length > 1;
  return { id, spoken: spokenOf(field, one), written: field.nameOf(one), stuff, many, foe };
}

/** The fight's name where the players may read it, since it can be named for someone who is hidden. */
export function openName({ name, combatants }: Fight): string {
  return combatants.some((one) => one.hidden && fold(name).includes(fold(one.name))) ? 'A fight' : name;
}

const FATES = { gun: 'destroyed', structure: 'breached', part: 'breached', ship: 'no hull left' };

/** How it stands, in figures. */
export function standingText(field: Field, one: Combatant): string {
  const name = field.nameOf(one);
  const healths = field.healthsOf(one);
  const health = healths.find((each) => !isFallen(each)) ?? healths[0];
  if (!health) return `${name}: hit points not kept.`;
  const left = health.points - health.taken;
  if (field.isDown(one)) {
    const down = field.isDead(one) ? 'dead' : one.kind === 'person' ? `down, at ${left} hp` : 'down';
    return `${name}: ${isCreature(one) ? down : FATES[one.kind]}.`;
  }
  if (healths.length > 1) {
    const foremost = health.taken ? `, the foremost with ${fraction(left)} hp` : '';
    return `${name}: ${field.standing(one)} of ${healths.length} standing${foremost}.`;
  }
  const men = count(field.menOf(one), 'man', 'men');
  if (field.isHandGun(one)) return `${name}: ${men} left.`;
  const crew = one.kind === 'gun' && field.gunsOf(one).length > 0 ? `, and ${men}` : '';
  return `${name}: ${fraction(left)} of ${fraction(health.points)} left${crew}.`;
}
