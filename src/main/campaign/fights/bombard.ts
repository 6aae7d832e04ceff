import type { Parsed } from '../../../shared/contract';
import type { Bombarded } from '../../../shared/contract/sieges';
import type { Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import type { Steps } from '../../long-work';
import { needsPowder } from '../../rules/loads';
import { roundsDue } from '../../rules/platforms/bombardment';
import { dueGuns, orderCare } from '../smiths/orders';
import { hiredSmiths } from '../smiths/queues';
import { AT_REST, letDaysPass } from '../time/calendar';
import { tellDay } from './day-report';
import { whyInertIn } from './discharge';
import { isCreature, type Field, type OpenField } from './field';
import { gunStates, willFire, type GunState } from './gun-state';
import { nextToFire } from './initiative';
import { passRounds, requireHope } from './rounds';
import { canHarm } from './sighting';
import { chronicle, resolveVolley, type Volley } from './volley';
import { isDying } from './wounds';

// A day of a siege: the same volleys and rounds as the DM could call one by one, told once.

/** The round at which each gun is due to fire next. Infinity if it has had its shots, or they would be wasted. */
function timetable(field: Field, dawn: number, shots: number): (gun: GunState) => number {
  const inert = whyInertIn(field.campaign, field.fight) !== null;
  const rounds = new Map<string, number[]>();
  return ({ gunId, spec, load, sighted, fightGun }) => {
    if (!rounds.has(gunId)) rounds.set(gunId, roundsDue(spec, shots));
    const due = dawn + (rounds.get(gunId)?.[fightGun.shotsToday] ?? Infinity);
    return (inert && needsPowder(spec, load)) || !canHarm(spec, load, sighted) ? Infinity : due;
  };
}

/** What cannot be left to run for hours, or null. */
function whyNotNow(field: Field): string | null {
  const { combatants } = field.fight;
  const dying = combatants.find((one) => isDying(field, one));
  return dying ? `${field.nameOf(dying)} is dying` : null;
}

function whyStop(field: Field, { downed, burst }: Volley, stopAtBurst: boolean): string | null {
  const fates: Partial<Record<Combatant['kind'], string>> = {
    part: 'is breached',
    structure: 'is breached',
    ship: 'is lost',
    person: 'is down',
  };
  const fallen = downed.find(({ kind }) => fates[kind]);
  if (fallen) return `${field.nameOf(fallen)} ${fates[fallen.kind]}`;
  return burst && stopAtBurst ? 'a gun burst' : null;
}

/** Gives why it stopped short of dusk, if it did. */
function* fireUntilDusk(field: OpenField, input: Parsed<'fights.bombard'>, volleys: Volley[]): Steps<string | null> {
  const { campaign: draft, fight } = field;
  const dawn = fight.round - 1 - ((fight.round - 1) % ROUNDS_PER_DAY);
  const dusk = dawn + draft.rules.siege.light.value;
  const { shots = draft.rules.siege.shots.value } = input;
  const dueIn = timetable(field, dawn, shots);
  while (fight.round <= dusk) {
    yield (fight.round - dawn) / (dusk - dawn);
    const guns = gunStates(field);
    const due = nextToFire(field, guns).filter((gun) => dueIn(gun) <= fight.round);
    if (due.length > 0) {
      const volley = resolveVolley(field, due, {}, {}, ({ fightGun }) => shots - fightGun.shotsToday);
      volleys.push(volley);
      const why = whyStop(field, volley, input.stopAtBurst);
      if (why) return why;
      continue;
    }
    const next = Math.min(...guns.filter(willFire).map((gun) => Math.max(gun.readyIn, dueIn(gun), fight.round + 1)));
    if (next > dusk) break;
    passRounds(field, guns, next - fight.round);
    const why = whyNotNow(field);
    if (why) return why;
  }
  return null;
}

/** Hired gunsmiths take up whichever of the fight's guns have fallen due. */
function sendForSmiths({ campaign: draft, fight }: OpenField): void {
  if (hiredSmiths(draft).length === 0) return;
  const here = new Set(fight.stations.map(({ gunId }) => gunId));
  const gunIds = dueGuns(draft).flatMap(({ id }) => (here.has(id) ? id : []));
  // The days check the treasury, for the fees that they really bring.
  if (gunIds.length > 0) orderCare(draft, { kind: 'service', gunIds, by: 'any', overrule: true });
}

export function* bombard(field: OpenField, input: Parsed<'fights.bombard'>): Steps<Bombarded> {
  const { campaign: draft, fight } = field;
  const pressing = whyNotNow(field);
  if (pressing) throw new Refusal('not-allowed', `${pressing}.`);
  if (!input.overrule && fight.combatants.some((one) => isCreature(one) && one.melee)) {
    throw new Refusal('needs-overrule', 'A melee is being fought, and nothing will come of it all day.');
  }
  // A day that has begun can always be brought to its end.
  if (fight.stations.every(({ shotsToday }) => shotsToday === 0)) requireHope(field, gunStates(field));
  // The order of this round does not hold for the hours after it.
  fight.initiative = null;

  const volleys: Volley[] = [];
  const why = yield* fireUntilDusk(field, input, volleys);
  const stopped = why && `Stopped in round ${fight.round}: ${why}.`;
  tellDay(field, volleys, stopped);
  for (const volley of volleys) chronicle(field, volley);
  if (stopped) return { stopped, night: null };
  sendForSmiths(field);
  return { stopped, night: letDaysPass(draft, { ...AT_REST, days: 1, overrule: input.overrule }) };
}
