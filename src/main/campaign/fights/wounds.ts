import type { Parsed } from '../../../shared/contract';
import { capital, fraction, spelled } from '../../../shared/format';
import { sumOf } from '../../../shared/lists';
import type { Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { tollText } from '../../rules/firing/narration';
import { settle } from './aims';
import { isCreature, type Field, type OpenField } from './field';
import { requireMember, takeHarm, type Blow } from './harm';
import { standingText, subjectOf } from './naming';
import { founder } from './sea';
import { tell, tellIncidents } from './telling';

// Harm from anything but a shot: swords, spells, fire and bleeding.

const MOST_NAMED = 8;

/** A player character who is down, and losing blood. */
export function isDying(field: Field, one: Combatant): boolean {
  if (one.kind !== 'person' || one.aided || field.fight.ending) return false;
  const { people, rules } = field.campaign;
  const bleeds = people.get(one.personId).playerCharacter && rules.dying.bleeding.value > 0;
  return bleeds && field.isDown(one) && !field.isDead(one);
}

/** Harms it, or each of these members, and gives the words for any who fall. */
export function woundAndTell(field: OpenField, one: Combatant, blow: Blow, members = [blow.member]): string[] {
  const felled = sumOf(members, (member) => Math.max(0, takeHarm(field, one, { ...blow, member })));
  const toll = { target: subjectOf(field, one, blow.crew), felled, down: !blow.crew && field.isDown(one) };
  return tollText(toll, field.fight.round).map(capital);
}

function typedBlow(field: OpenField, one: Combatant, { points, member, crew }: Parsed<'fights.harm'>): string {
  const name = field.nameOf(one);
  const picked = one.kind !== 'troop' ? [] : typeof member === 'object' ? (member[one.id] ?? []) : [member];
  const members = picked.length > 0 ? [...new Set(picked)] : [undefined];
  for (const each of members) requireMember(field, one, each);
  if (!field.healthsOf(one)[0]) throw new Refusal('not-allowed', `Give ${name} hit points first.`, 'points');
  const atMen = one.kind === 'gun' && (crew ?? (field.isHandGun(one) && !field.isDown(one)));
  const living = atMen || isCreature(one);
  if (atMen && field.menOf(one) === 0) throw new Refusal('not-allowed', `${name} has no men left.`, 'points');
  if (living && !Number.isInteger(points)) throw new Refusal('bad-input', 'Hit points are whole.', 'points');
  const before = field.standing(one);
  const [fall] = woundAndTell(field, one, { points, crew: atMen }, members);
  const { spoken, many } = subjectOf(field, one, atMen);
  const [is, gets] = members.length > 1 ? ['are', 'get'] : ['is', 'gets'];
  const mended = !living ? 'is repaired' : field.standing(one) > before ? `${gets} up again` : `${is} tended`;
  const who = many ? `${spelled(members.length)} of ${spoken}` : spoken;
  return fall ?? capital(`${who} ${points < 0 ? mended : living ? `${is} hurt` : 'is damaged'}.`);
}

/** Damage or healing that the DM has typed. */
export function harmByHand(field: OpenField, input: Parsed<'fights.harm'>): void {
  const { combatantId, points } = input;
  if (points === 0) throw new Refusal('bad-input', 'Enter the damage, or a minus to heal.', 'points');
  const struck = field.some([combatantId].flat());
  const told = struck.flatMap((one) => {
    const words = typedBlow(field, one, input);
    return one.hidden ? [] : words;
  });
  settle(field);
  const amount = `${fraction(Math.abs(points))} ${points < 0 ? 'healed' : 'damage'}.`;
  tell(field.campaign, field.fight, {
    text: told.slice(0, MOST_NAMED).join(' '),
    secret: [amount, ...struck.map((one) => standingText(field, one))].join(' '),
    workings: [],
  });
  const sinkings = founder(field);
  if (sinkings.length > 0) tellIncidents(field, sinkings);
}
