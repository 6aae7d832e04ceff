import type { Combatant, Creature } from '../../../shared/model/combatant';
import type { Load } from '../../../shared/model/load';
import type { Cover, Movement } from '../../../shared/terms';
import { YARDS_PER_INCH } from '../../../shared/units';
import { siegeValue } from '../../rules/damage';
import type { SightedTarget } from '../../rules/firing/aiming';
import type { GunSpec } from '../../rules/gun-spec';
import { saveOf } from '../../rules/people';
import { isCreature, type Field } from './field';

// A combatant as something to shoot at.

/** The siege roll's classes of speed part at these many game inches a round. */
const [SLOW_UNDER, FAST_OVER] = [3, 12];

/** Of those who man a stronghold. */
export const WALL_COVER: Cover = 'half';

export const yardsPerInch = ({ fight }: Field): number => YARDS_PER_INCH[fight.indoors ? 'indoors' : 'outdoors'];

function movementOf(field: Field, one: Combatant): Movement {
  const { moved, movement } = field.mountUnder(one)?.carrier ?? one;
  const inches = moved / yardsPerInch(field);
  return moved === 0 ? movement : inches < SLOW_UNDER ? 'slow' : inches > FAST_OVER ? 'fast' : 'moderate';
}

/** What a blow or a blast needs to know of a creature. */
export function bodyOf(
  { campaign }: Field,
  one: Creature,
): Pick<Extract<Creature, { kind: 'troop' }>, 'size' | 'armorClass' | 'save' | 'move'> {
  if (one.kind === 'troop') return one;
  const person = campaign.people.get(one.personId);
  return { size: 'man', armorClass: person.armorClass, move: person.move, save: saveOf(campaign.rules, person) };
}

/** Whether a shot at a gun is a shot at its men: those who carry it, or a crew whose piece it cannot dent. */
function atCrew(field: Field, target: Combatant, spec: GunSpec, load: Load, range: number): boolean {
  if (target.kind !== 'gun' || field.menOf(target) === 0) return false;
  return field.isHandGun(target) || siegeValue(spec, target.material, load, range).value === 0;
}

export function sight(field: Field, target: Combatant, spec: GunSpec, load: Load, range: number): SightedTarget {
  const seen = { range, movement: movementOf(field, target), indoors: field.fight.indoors };
  if (isCreature(target)) {
    const { size, armorClass, save } = bodyOf(field, target);
    return { ...seen, kind: 'creature', size, armorClass, save, cover: target.cover };
  }
  if (!atCrew(field, target, spec, load, range)) {
    return { ...seen, ...field.buildOf(target), kind: 'structure', hull: target.kind === 'ship' };
  }
  const { crew, blast } = field.campaign.rules;
  const carrier = field.mountUnder(target)?.carrier;
  const cover = carrier?.kind === 'part' && !field.isDown(carrier) ? WALL_COVER : 'none';
  const [armorClass, save] = [crew.armorClass.value, blast.crewSave.value];
  return { ...seen, kind: 'creature', size: 'man', armorClass, save, cover };
}

export function canHarm(spec: GunSpec, load: Load, sighted: SightedTarget | undefined): boolean {
  if (!sighted) return false;
  return sighted.kind === 'creature' || siegeValue(spec, sighted.material, load, Number(sighted.range)).value > 0;
}
