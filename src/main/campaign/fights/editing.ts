import type { Parsed } from '../../../shared/contract';
import { fraction } from '../../../shared/format';
import { given } from '../../../shared/lists';
import { combatantSchema, type Carrier, type Combatant } from '../../../shared/model/combatant';
import { parseOrRefuse, Refusal } from '../../../shared/result';
import { woundsWith } from '../../rules/people';
import { pointsLeft } from '../../rules/platforms/walls';
import { requireFreeName } from '../holders';
import { editPlatform, rename } from '../platforms/platforms';
import { drawFire, settle, spreadOut, turnOn } from './aims';
import { batteryIdOf, isCarrier, isCreature, type OpenField } from './field';
import { gunStates } from './gun-state';
import { memberFor, requireMember, takeHarm } from './harm';
import { loseRange } from './moving';
import { followHulls } from './sinking';
import { discardGuns } from './spoils';

// The DM's word on a combatant.

type Edit = Omit<Parsed<'fights.edit'>, 'id' | 'combatantIds'>;

/** On the saved record. */
function setWhole(field: OpenField, one: Carrier, points: number, taken: number): void {
  const platform = editPlatform(field.campaign, one.platformId);
  if (one.kind === 'ship') return void Object.assign(platform, { points, taken });
  const part = Object.assign(field.partOf(one), { points });
  takeHarm(field, one, { points: taken - (points - pointsLeft(field.campaign.rules, part)) });
  one.atDawn = points - taken;
}

function setPoints(field: OpenField, one: Combatant, points: number, member?: number): void {
  const healths = field.healthsOf(one).filter((_, index) => one.kind !== 'troop' || index === (member ?? index));
  for (const health of healths) {
    const taken = health ? woundsWith(points, { hitPoints: health.points, wounds: health.taken }) : 0;
    if (one.kind === 'person')
      Object.assign(field.campaign.people.edit(one.personId), { hitPoints: points, wounds: taken });
    else if (isCarrier(one)) setWhole(field, one, points, taken);
    else if (health) Object.assign(health, { points, taken });
  }
}

function setLeft(field: OpenField, one: Combatant, left: number, chosen?: number): void {
  const member = one.kind === 'troop' ? (chosen ?? memberFor(one, 0)) : 0;
  const health = field.healthsOf(one)[member];
  if (!health) throw new Refusal('bad-input', `Give ${field.nameOf(one)} hit points first.`, 'left');
  if (left > health.points)
    throw new Refusal('bad-input', `It has only ${fraction(health.points)} when whole.`, 'left');
  takeHarm(field, one, { points: health.points - health.taken - left, member });
}

function editOne(field: OpenField, one: Combatant, { points, left, member, ...facts }: Edit): void {
  requireMember(field, one, member);
  const { name, armorClass, move, foe = one.foe } = facts;
  if (foe !== one.foe && field.gunsOf(one).some(batteryIdOf)) {
    throw new Refusal('not-allowed', `${field.nameOf(one)} is on the side of its battery.`, 'foe');
  }
  if (foe !== one.foe && isCarrier(one))
    throw new Refusal('not-allowed', `${field.nameOf(one)} cannot change sides in a fight.`, 'foe');
  if (facts.movement && facts.movement !== one.movement) loseRange(field, [one]);
  // Parsing drops what belongs to other kinds.
  Object.assign(one, parseOrRefuse(combatantSchema, { ...one, ...given(facts) }));
  if (one.kind === 'person' && name) requireFreeName(field.campaign, name, one.personId);
  const own = given({ name, armorClass, move });
  if (one.kind === 'person' && Object.keys(own).length > 0)
    Object.assign(field.campaign.people.edit(one.personId), own);
  if (one.kind === 'gun' && one.gunId && name) field.campaign.guns.edit(one.gunId).name = name;
  if (isCarrier(one) && (name || facts.material)) {
    const platform = editPlatform(field.campaign, one.platformId);
    if (one.kind === 'part') Object.assign(field.partOf(one), given({ name, material: facts.material }));
    else if (name) rename(field.campaign, platform, name);
  }
  if (points !== undefined) setPoints(field, one, points, member);
  if (left !== undefined) setLeft(field, one, left, member);
}

/** Guns that were turned on these, or on what is now their own side, look for others. */
function lookAway(field: OpenField, from: Combatant[], turncoats: Combatant[] = []): void {
  for (const gun of gunStates(field)) {
    const { target, bearer, fightGun } = gun;
    const allied = target?.foe === bearer.foe && turncoats.some((one) => one === target || one === bearer);
    if (allied || (target && from.includes(target))) turnOn(field.fight, gun, null);
    for (const { id } of from) delete fightGun.spread[id];
  }
}

const companiesOf = (field: OpenField, some: Combatant[]): Combatant[] => [
  ...new Set(some.flatMap((one) => field.companyOf(one))),
];

export function edit(field: OpenField, ids: string[], changes: Edit): void {
  const chosen = field.some(ids);
  // A ship or a stronghold is hidden, or yields, as a whole.
  const rest = companiesOf(field, chosen).filter((one) => !chosen.includes(one));
  const turncoats = chosen.filter(({ foe }) => foe !== (changes.foe ?? foe));
  const hiding = [...chosen, ...rest].filter(({ hidden }) => changes.hidden && !hidden);
  const shown = [...chosen, ...rest].filter(({ hidden }) => hidden && changes.hidden === false);
  for (const one of chosen) editOne(field, one, changes);
  for (const one of rest)
    editOne(field, one, { hidden: changes.hidden, ...(isCarrier(one) && { shaken: changes.shaken }) });
  for (const one of hiding.filter(isCreature)) one.melee = false;
  followHulls(field);
  lookAway(field, hiding, turncoats);
  if (shown.length + turncoats.length + hiding.length > 0) drawFire(field, [...shown, ...turncoats]);
  settle(field);
}

export function dismiss(field: OpenField, ids: string[]): void {
  const { fight } = field;
  const gone = companiesOf(field, field.some(ids));
  const aimers = fight.stations.filter(({ targetId }) => gone.some((one) => isCreature(one) && one.id === targetId));
  followHulls(field, gone);
  lookAway(field, gone);
  const gunIds = gone.flatMap((one) => field.gunsOf(one)).map(({ gunId }) => gunId);
  fight.combatants = fight.combatants.filter((one) => !gone.includes(one));
  fight.stations = fight.stations.filter(({ gunId }) => !gunIds.includes(gunId));
  fight.positions = fight.positions.filter(({ batteryId }) =>
    fight.stations.some((one) => batteryIdOf(one) === batteryId),
  );
  field.muster();
  discardGuns(field.campaign, gunIds);
  spreadOut(
    field,
    gunStates(field).filter(({ fightGun }) => aimers.includes(fightGun)),
  );
  settle(field);
}
