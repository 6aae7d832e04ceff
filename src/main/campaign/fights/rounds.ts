import type { Parsed } from '../../../shared/contract';
import { capital, count, list } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import { LIMITS } from '../../../shared/limits';
import type { Creature } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { ROUNDS_PER_DAY } from '../../../shared/units';
import { needsPowder } from '../../rules/loads';
import type { Steps } from '../../long-work';
import { settle } from './aims';
import { whyInertIn, worked } from './discharge';
import { isCreature, type Field, type OpenField } from './field';
import { gunStanding } from './gun-rows';
import { gunStates, gunStatesOf, letPass, oneEach, willFire, type GunState } from './gun-state';
import { takeHarm } from './harm';
import { nextToFire } from './initiative';
import { standingText, subjectOf } from './naming';
import { drift, founder } from './sea';
import { canHarm } from './sighting';
import { tellIncidents, tellOf } from './telling';
import { fireVolley } from './volley';
import { isDying, woundAndTell } from './wounds';

/** One press of the key writes no more than this to the log. */
const MOST_SHOTS_AT_A_STRETCH = 2000;

function burn(field: OpenField, one: Creature): void {
  const { campaign: draft } = field;
  const { fires } = one;
  const { damage, ...working } = worked(draft, () => {
    const sum = sumOf(fires, (fire) => draft.dice.sum(one.id, 'burning', fire.damage));
    return { damage: sum, title: `${field.nameOf(one)} burns: ${sum} damage`, totals: [] };
  });
  one.fires = fires.map((fire) => ({ ...fire, rounds: fire.rounds - 1 })).filter(({ rounds }) => rounds > 0);
  const falls = woundAndTell(field, one, { points: damage });
  tellOf(field, one, {
    text: [`The fire clings to ${subjectOf(field, one).spoken}.`, ...falls].join(' '),
    secret: `${damage} damage. ${standingText(field, one)}`,
    workings: [working],
  });
}

function bleed(field: OpenField, one: Creature): void {
  takeHarm(field, one, { points: field.campaign.rules.dying.bleeding.value });
  if (!field.isDead(one)) return;
  const text = capital(`${subjectOf(field, one).spoken} has bled to death.`);
  tellOf(field, one, { text, secret: standingText(field, one), grave: true, workings: [] });
}

export function passRounds(field: OpenField, guns: GunState[], rounds: number): void {
  const { fight } = field;
  for (const gun of guns) letPass(gun, fight.round, rounds);
  for (const one of fight.combatants) one.moved = 0;
  fight.initiative = null;
  const [from, end] = [fight.round, fight.round + rounds];
  if (Math.ceil(end / ROUNDS_PER_DAY) > Math.ceil(from / ROUNDS_PER_DAY)) {
    for (const station of fight.stations) station.shotsToday = 0;
  }
  // A ship's hull can also be changed on her own page.
  const sinkings = founder(field);
  if (sinkings.length > 0) {
    tellIncidents(field, sinkings);
    settle(field);
  }
  const suffering = (): Creature[] =>
    fight.combatants.filter(isCreature).filter((one) => one.fires.length > 0 || isDying(field, one));
  for (let hurt = suffering(); fight.round < end && hurt.length > 0; hurt = suffering()) {
    fight.round += 1;
    for (const one of hurt) (one.fires.length > 0 ? burn : bleed)(field, one);
    settle(field);
  }
  fight.round = end;
  drift(field, from);
}

/** Rounds until the next one in which a gun will be ready, or null if none ever will. No one bleeds unwatched. */
export function roundsToReady(field: Field, guns: GunState[]): number | null {
  const { round, combatants } = field.fight;
  const soonest = Math.min(...guns.filter(willFire).map(({ readyIn }) => readyIn));
  if (soonest === Infinity) return null;
  return combatants.some((one) => isDying(field, one)) ? 1 : Math.max(1, soonest - round);
}

/** Each one's reason, or a count of each reason where there are many. */
export function reasonsOf(field: Field, guns: GunState[]): string[] {
  // A reason that waiting will not mend comes first.
  const reason = ({ fightGun, bearer, hindrances }: GunState): string => {
    const lasting = hindrances.find(({ kind }) => kind !== 'wait');
    const kept = bearer.hidden ? 'hidden' : fightGun.hold ? 'holding fire' : undefined;
    return lasting?.text.toLowerCase() ?? kept ?? hindrances[0]?.text.toLowerCase() ?? '';
  };
  // A troop is not “down” or “wrecked” for a few of its men, and those who may yet fire are told first.
  const carried = oneEach(guns);
  const able = carried.filter((gun) => gunStanding(gun).standing !== 'out');
  const bearers = new Set(able.map(({ bearer }) => bearer));
  const told = [...able, ...carried.filter(({ bearer }) => !bearers.has(bearer))];
  return [...groupBy(told, reason)].slice(0, 4).map(([text, like]) => {
    const names = [...new Set(like.map(({ bearer }) => bearer))].map((one) => field.nameOf(one));
    return `${names.length > 2 ? count(like.length, 'gun') : list(names)} (${text})`;
  });
}

export function whySilent(field: Field, guns: GunState[]): string {
  const reasons = reasonsOf(field, guns);
  return reasons.length ? `No gun can fire: ${reasons.join('; ')}.` : 'There are no guns in this fight.';
}

/** The guns that a call to fire means. A gun for which dice were typed is the one that its bearer takes. */
export function gunsToFire(field: Field, { gunId, combatantIds, rolled, overrule }: Parsed<'fights.fire'>): GunState[] {
  const typed = (gun: GunState): boolean => !!rolled[gun.gunId]?.text.trim();
  if (gunId === undefined && !combatantIds) {
    const all = gunStates(field);
    const guns = nextToFire(field, all, typed);
    if (guns.length === 0) throw new Refusal('not-allowed', whySilent(field, all));
    return guns;
  }
  const chosen = new Set(field.some(combatantIds ?? []));
  const asked = oneEach(
    gunId === undefined
      ? gunStates(field).filter(({ bearer }) => chosen.has(bearer))
      : gunStatesOf(field, [gunId].flat()),
    typed,
  );
  const guns = asked.filter(({ hindrances }) => hindrances.every(({ overrulable }) => overrulable && overrule));
  if (guns.length > 0) return guns;
  const nearest = asked.find(({ hindrances }) => hindrances.every(({ overrulable }) => overrulable)) ?? asked[0];
  const worst = nearest?.hindrances.find(({ overrulable }) => !overrulable) ?? nearest?.hindrances[0];
  if (!nearest || !worst) throw new Refusal('not-allowed', 'There is no gun there to fire.');
  const why = `${field.nameOf(nearest.bearer)} cannot fire (${worst.text.toLowerCase()}).`;
  throw new Refusal(worst.overrulable ? 'needs-overrule' : 'not-allowed', why);
}

export function requireHope(field: Field, guns: GunState[]): void {
  const inert = whyInertIn(field.campaign, field.fight);
  if (inert && guns.filter(willFire).every(({ spec, load }) => needsPowder(spec, load)))
    throw new Refusal('not-allowed', inert);
  if (!guns.some(willFire)) throw new Refusal('not-allowed', whySilent(field, guns));
  if (!guns.filter(willFire).some(({ spec, load, sighted }) => canHarm(spec, load, sighted))) {
    throw new Refusal('not-allowed', 'None of these guns can harm its target.');
  }
}

/** Volley after volley, until someone or something is down, a gun bursts or a gun runs out of powder or shot. */
export function* fireUntilBreached(
  field: OpenField,
  { decisions, overruled, rolled }: Parsed<'fights.fireUntilBreached'>,
): Steps<{ gunIds: string[]; stopped: string }> {
  const { fight } = field;
  let guns = gunStates(field);
  requireHope(field, guns);
  const serving = new Set(guns.filter(willFire).map(({ gunId }) => gunId));
  const fired = new Set<string>();
  const unspent = <Value>(byGun: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(byGun).filter(([id]) => !fired.has(id)));
  const last = fight.round + LIMITS.forecastRounds;
  const stop = (why: string): { gunIds: string[]; stopped: string } => ({
    gunIds: [...fired],
    stopped: `Stopped in round ${fight.round}: ${why}.`,
  });
  const began = fight.round;
  for (let shots = 0; shots < MOST_SHOTS_AT_A_STRETCH && fight.round < last; guns = gunStates(field)) {
    yield;
    const dry = guns.find(({ gunId, hindrances }) => serving.has(gunId) && hindrances[0]?.kind === 'supplies');
    if (dry) return stop(`the magazine is empty for ${dry.spec.gun.name}`);
    const dying = fight.round > began && fight.combatants.find((one) => isDying(field, one));
    if (dying) return stop(`${field.nameOf(dying)} is dying`);
    const ready = nextToFire(field, guns);
    if (ready.length === 0) {
      const rounds = roundsToReady(field, guns);
      if (rounds === null) return stop('no gun can go on');
      passRounds(field, guns, rounds);
      continue;
    }
    const volley = fireVolley(field, ready, { ...unspent(decisions), ...overruled[fight.round] }, unspent(rolled));
    for (const { gunId } of ready) fired.add(gunId);
    shots += volley.shots.length;
    if (volley.downed[0]) return stop(`${subjectOf(field, volley.downed[0]).spoken} went down`);
    if (volley.burst) return stop('a gun burst');
  }
  return stop('the target still stands, and you can go on');
}
