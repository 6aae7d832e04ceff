import type { Carrier, Combatant, CombatantOf, Health, Troop } from '../../../shared/model/combatant';
import { strongholdSchema } from '../../../shared/model/platform';
import { Refusal } from '../../../shared/result';
import { clamp } from '../../../shared/units';
import { spokenName } from '../../rules/firing/subjects';
import { woundsAfter } from '../../rules/people';
import { holeHull, patchHull } from '../../rules/platforms/ships';
import { batter, patch } from '../../rules/platforms/walls';
import type { Rules } from '../../rules/rulebook/rules';
import { editBatteryGun } from '../batteries/battery-guns';
import { specOf } from '../campaign';
import type { Draft } from '../draft';
import { isCarrier, isCreature, isFallen, type Field, type OpenField } from './field';
import { openName } from './naming';

export interface Blow {
  /** Hit points or defensive points. A minus heals. */
  points: number;
  /** Of a troop. Left out, the foremost. */
  member?: number;
  /** On a gun, it falls on the men and not the piece. */
  crew?: boolean;
  /** What one of a troop cannot take passes to the next. */
  carriesOn?: boolean;
  /** The gun has burst, which is told elsewhere. */
  burst?: boolean;
}

function wound(rules: Rules, health: Health, points: number): void {
  health.taken = woundsAfter(rules, health.points, health.taken + points);
}

/** For someone whose hit points are kept. Half a point is no wound. */
export function woundPerson(draft: Draft, personId: string, points: number): void {
  const { hitPoints, wounds } = draft.people.get(personId);
  if (hitPoints === null) return;
  draft.people.edit(personId).wounds = woundsAfter(draft.rules, hitPoints, wounds + Math.trunc(points));
}

/** A blow finds the foremost, and healing the first who stands wounded or else the last who fell. */
export function memberFor({ members }: Troop, points: number): number {
  const found = members.findIndex((one) => !isFallen(one) && (points >= 0 || one.taken > 0));
  return found >= 0 ? found : Math.max(0, members.findLastIndex(isFallen));
}

export function requireMember(field: Field, one: Combatant, member: number | undefined): void {
  if (member === undefined || one.kind !== 'troop' || member < one.members.length) return;
  throw new Refusal('bad-input', `${field.nameOf(one)} has only ${one.members.length}.`, 'member');
}

function harmTroop(rules: Rules, troop: Troop, { points, member = memberFor(troop, points), carriesOn }: Blow): void {
  const struck = troop.members[member];
  if (!struck) return;
  const spare = points - (struck.points - struck.taken);
  const passes = carriesOn && spare > 0 && troop.members.some((one) => one !== struck && !isFallen(one));
  const foremost = member === memberFor(troop, 0);
  wound(rules, struck, passes ? points - spare : points);
  if (foremost && isFallen(struck)) troop.fires = [];
  if (passes) harmTroop(rules, troop, { points: spare, carriesOn });
}

/** Takes men from a gun's crew. */
export function loseMen(field: OpenField, gun: Combatant, lost: number): void {
  const [station] = field.gunsOf(gun);
  if (!station || lost === 0) return;
  const { served, gunId } = station;
  const crew = 'men' in served ? served : editBatteryGun(field.campaign, served.batteryId, gunId).crew;
  crew.men -= lost;
  field.fight.spent[gun.foe ? 'foe' : 'ours'].men += lost;
}

/** Only the foremost's wounds are kept, so a blow to another `member` kills him or is forgotten. */
function harmCrew(field: OpenField, gun: CombatantOf<'gun'>, { points, member = 0 }: Blow): number {
  const man = member === 0 ? gun.crewman : { ...gun.crewman, taken: 0 };
  if (field.menOf(gun) === 0) return 0;
  wound(field.campaign.rules, man, points);
  if (!isFallen(man)) return 0;
  man.taken = 0;
  loseMen(field, gun, 1);
  return 1;
}

/** A gun is a wreck for as long as it has no points. */
function settleGun({ campaign: draft, fight }: OpenField, one: CombatantOf<'gun'>, burst = false): void {
  const gun = draft.guns.find(one.gunId ?? '');
  if (!gun) return;
  const wrecked = isFallen(one);
  const lost = fight.spent[one.foe ? 'foe' : 'ours'].guns;
  if (wrecked) lost.push(gun.name);
  else if (lost.includes(gun.name)) lost.splice(lost.lastIndexOf(gun.name), 1);
  draft.guns.edit(gun.id).wrecked = wrecked;
  if (burst) return;
  const fate = wrecked ? 'was shot to pieces' : 'proved fit to fire after all';
  const text = `${spokenName(specOf(draft, gun))} ${fate} in “${openName(fight)}”.`;
  draft.log({ ...(one.hidden ? { text: '', secret: text } : { text }), gunIds: [gun.id], notable: true });
}

function harmCarrier(field: OpenField, one: Carrier, points: number): void {
  const { rules, ships, strongholds } = field.campaign;
  if (one.kind === 'ship')
    return void (points < 0 ? patchHull : holeHull)(ships.edit(one.platformId), Math.abs(points));
  strongholds.edit(one.platformId);
  (points < 0 ? patch : batter)(rules, field.partOf(one), Math.abs(points));
}

function thinGarrison({ strongholds }: Draft, { garrisonOf }: Troop, felled: number): void {
  if (garrisonOf === null || felled === 0 || !strongholds.find(garrisonOf)) return;
  const stronghold = strongholds.edit(garrisonOf);
  stronghold.garrison = clamp(stronghold.garrison - felled, 0, strongholdSchema.shape.garrison.maxValue ?? 0);
}

/** The one way in which anything in a fight loses or regains points. Gives how many of it fell; a minus if they rose. */
export function takeHarm(field: OpenField, one: Combatant, blow: Blow): number {
  if (one.kind === 'gun' && blow.crew) return harmCrew(field, one, blow);
  const before = field.standing(one);
  if (one.kind === 'person') woundPerson(field.campaign, one.personId, blow.points);
  else if (one.kind === 'troop') harmTroop(field.campaign.rules, one, blow);
  else if (isCarrier(one)) harmCarrier(field, one, blow.points);
  else one.taken = clamp(one.taken + blow.points, 0, one.points);
  const felled = before - field.standing(one);
  if (one.kind === 'troop') thinGarrison(field.campaign, one, felled);
  if (one.kind === 'gun' && felled !== 0) settleGun(field, one, blow.burst);
  // Any healing stops the bleeding, and a fresh fall starts it.
  if (one.kind === 'person') one.aided = field.isDown(one) && felled === 0 && (one.aided || blow.points < 0);
  if (isCreature(one) && field.isDown(one)) one.fires = [];
  return felled;
}
