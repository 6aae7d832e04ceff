import type { Parsed } from '../../../shared/contract';
import { capital, count } from '../../../shared/format';
import { LIMITS } from '../../../shared/limits';
import { place, type Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { clamp } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { doing } from '../../rules/firing/subjects';
import { spreadOut } from './aims';
import { placeOf } from './course';
import { isCreature, type OpenField } from './field';
import { gunStates, silences } from './gun-state';
import { subjectOf } from './naming';
import { garrisonWithin } from './platforms';
import { WALL_COVER } from './sighting';
import { reinforce } from './skirmish';
import { tell } from './telling';

/** Men of a garrison come in as common soldiers, behind what cover the works give. */
export function callOut(field: OpenField, strongholdId: string, men?: number): Combatant {
  const stronghold = field.campaign.strongholds.get(strongholdId);
  const part = field.fight.combatants.find((one) => one.kind === 'part' && one.platformId === strongholdId);
  if (!part) throw new Refusal('not-found', `${stronghold.name} is not in this fight.`);
  const within = garrisonWithin(field, stronghold);
  if (within < (men ?? 1)) {
    throw new Refusal('bad-input', `${stronghold.name} has ${count(within, 'man', 'men')} left to call out.`, 'men');
  }
  const line = `${men ?? Math.min(within, LIMITS.troop)} soldiers`;
  const [troop] = reinforce(field, { line, personIds: [], foe: part.foe, at: part.at, hidden: part.hidden });
  if (troop?.kind !== 'troop') throw new Error('The garrison did not come as a troop');
  const name = troop.members.length > 1 ? 'defenders' : 'defender';
  return Object.assign(troop, { name, garrisonOf: strongholdId, cover: WALL_COVER });
}

/** Gives how many guns loaded hail shot. */
function holdBreach(field: OpenField, { foe }: Combatant): number {
  const able = gunStates(field).filter((gun) => gun.foe === foe && !gun.hindrances.some(silences));
  const pieces = able.filter(({ spec }) => weaponKind(spec.pattern).crewed && weaponKind(spec.pattern).firearm);
  for (const { fightGun } of pieces) fightGun.hail = true;
  const ids = new Set(able.map(({ gunId }) => gunId));
  spreadOut(
    field,
    gunStates(field).filter(({ gunId }) => ids.has(gunId)),
  );
  return pieces.length;
}

function stormersOf(field: OpenField, breach: Combatant, input: Parsed<'fights.storm'>): Combatant[] {
  const { line, personIds, yards = field.campaign.rules.hail.range.value } = input;
  const foe = !breach.foe;
  const there = field.side(foe).filter((one) => isCreature(one) && !field.isOut(one) && !one.hidden);
  if (!line.trim() && personIds.length === 0 && there.length > 0) return there;
  const way = Math.sign(placeOf(field, foe) - breach.at) || (foe ? 1 : -1);
  const at = clamp(breach.at + way * yards, place.minValue ?? 0, place.maxValue ?? 0);
  return reinforce(field, { line, personIds, foe, at, hidden: false }).filter(isCreature);
}

/** Gives those who storm it. */
export function storm(field: OpenField, input: Parsed<'fights.storm'>): Combatant[] {
  const { campaign: draft, fight } = field;
  const breach = field.get(input.breachId);
  const name = field.nameOf(breach);
  if (breach.kind !== 'part' && breach.kind !== 'structure') throw new Refusal('not-allowed', `${name} is no wall.`);
  const open = field.isDown(breach);
  if (!open && !input.overrule) throw new Refusal('needs-overrule', `${name} still stands, so they will need ladders.`);
  const stormers = stormersOf(field, breach, input);
  // The breach crowds them together.
  for (const one of stormers) if (one.kind === 'troop') one.closeOrder = true;
  const stronghold = breach.kind === 'part' && !breach.shaken && draft.strongholds.get(breach.platformId);
  const garrison = stronghold && garrisonWithin(field, stronghold) > 0 && callOut(field, stronghold.id);
  const hail = holdBreach(field, breach);
  const seen = stormers.filter(({ hidden }) => !hidden).map((one) => subjectOf(field, one));
  const where = `${open ? 'the breach in ' : ''}${subjectOf(field, breach).spoken}`;
  const answers = [
    garrison && `${count(field.standing(garrison), 'defender turns', 'defenders turn')} out.`,
    hail > 0 && `${count(hail, 'gun loads', 'guns load')} hail shot.`,
  ];
  tell(draft, fight, {
    text: seen.length > 0 ? capital(`${doing(seen, ['rushes', 'rush'])} ${where}!`) : '',
    secret: answers.filter(Boolean).join(' ') || 'No one turns out to meet them.',
    workings: [],
  });
  return stormers;
}
