import { count, list } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import { LIMITS } from '../../../shared/limits';
import type { Fight } from '../../../shared/model/fight';
import type { Decisions } from '../../../shared/model/shot';
import type { CreatureTarget } from '../../../shared/model/target';
import { Refusal } from '../../../shared/result';
import { siegeValue } from '../../rules/damage';
import { targetText } from '../../rules/firing/account';
import { spokenTarget } from '../../rules/firing/narration';
import type { Draft } from '../draft';
import { whyInertIn, worked, woundAndTell } from './discharge';
import { isReady, gunStates, willFire, type GunState } from './gun-state';
import { tell } from './telling';
import { fireVolley } from './volley';

/** One press of the key writes no more than this to the log. */
const MOST_SHOTS_AT_A_STRETCH = 2000;

function burn(draft: Draft, fight: Fight, target: CreatureTarget): void {
  const { fires } = target;
  const { damage, ...working } = worked(draft, () => {
    const sum = sumOf(fires, (fire) => draft.dice.sum(target.id, 'burning', fire.damage));
    return { damage: sum, title: `${target.name} burns: ${sum} damage`, totals: [] };
  });
  target.fires = fires.map((fire) => ({ ...fire, rounds: fire.rounds - 1 })).filter(({ rounds }) => rounds > 0);
  tell(draft, fight, {
    text: [`The fire clings to ${spokenTarget(target)}.`, ...woundAndTell(target, damage, fight.round)].join(' '),
    secret: `${damage} damage. ${targetText(target)}`,
    workings: [working],
  });
}

export function passRounds(draft: Draft, fight: Fight, guns: GunState[], rounds: number): void {
  for (const { fightGun, crew, pace, loading } of guns) {
    // Where no one can do the work, none of it gets done.
    if (loading.readyAt === Infinity) fightGun.readyAt += rounds;
    else Object.assign(fightGun, { readyAt: loading.readyAt, pace: pace ?? fightGun.pace });
    if (fightGun.chore && fightGun.chore.until > fight.round && crew.men === 0) fightGun.chore.until += rounds;
  }
  const end = fight.round + rounds;
  const creatures = fight.targets.filter((target) => target.kind === 'creature');
  while (fight.round < end && creatures.some(({ fires }) => fires.length > 0)) {
    fight.round += 1;
    for (const target of creatures) if (target.fires.length > 0) burn(draft, fight, target);
  }
  fight.round = end;
}

/** Rounds until the next one in which a gun will be ready, or null if none ever will. */
export function roundsToReady(fight: Fight, guns: GunState[]): number | null {
  const soonest = Math.min(...guns.filter(willFire).map(({ readyIn }) => readyIn));
  return soonest === Infinity ? null : Math.max(1, soonest - fight.round);
}

/** Each gun's reason, or a count of each reason where there are many. */
export function whySilent(guns: GunState[]): string {
  // A reason that waiting will not mend comes first.
  const reason = ({ fightGun, hindrances }: GunState): string => {
    const lasting = hindrances.find(({ kind }) => kind !== 'wait');
    return (lasting ?? (fightGun.hold ? undefined : hindrances[0]))?.text.toLowerCase() ?? 'holding fire';
  };
  const reasons = [...groupBy(guns, reason)].slice(0, 4).map(([text, like]) => {
    return `${like.length > 2 ? count(like.length, 'gun') : list(like.map(({ spec }) => spec.gun.name))} (${text})`;
  });
  return reasons.length ? `No gun can fire: ${reasons.join('; ')}.` : 'There are no guns in this fight.';
}

export function canHarm({ spec, load, sighted }: GunState): boolean {
  if (!sighted) return false;
  return sighted.kind === 'creature' || siegeValue(spec, sighted.material, load, Number(sighted.range)).value > 0;
}

function requireHope(draft: Draft, fight: Fight, guns: GunState[]): void {
  const inert = whyInertIn(draft, fight);
  if (inert) throw new Refusal('not-allowed', inert);
  if (!guns.some(willFire)) throw new Refusal('not-allowed', whySilent(guns));
  if (!guns.filter(willFire).some(canHarm)) throw new Refusal('not-allowed', 'None of these guns can harm its target.');
}

/** Volley after volley, until a target is down, a gun bursts or a gun runs out of powder or shot. */
export function fireUntilBreached(
  draft: Draft,
  fight: Fight,
  decisions: Decisions,
  overruled: Record<string, Decisions>,
): { gunIds: string[]; stopped: string } {
  let guns = gunStates(draft, fight);
  requireHope(draft, fight, guns);
  const serving = new Set(guns.filter(willFire).map(({ spec }) => spec.gun.id));
  const fired = new Set<string>();
  const last = fight.round + LIMITS.forecastRounds;
  const stop = (why: string): { gunIds: string[]; stopped: string } => ({
    gunIds: [...fired],
    stopped: `Stopped in round ${fight.round}: ${why}.`,
  });
  for (let shots = 0; shots < MOST_SHOTS_AT_A_STRETCH && fight.round < last; guns = gunStates(draft, fight)) {
    const dry = guns.find(({ spec, hindrances }) => serving.has(spec.gun.id) && hindrances[0]?.kind === 'supplies');
    if (dry) return stop(`the magazine is empty for ${dry.spec.gun.name}`);
    const ready = guns.filter(isReady);
    if (ready.length === 0) {
      const rounds = roundsToReady(fight, guns);
      if (rounds === null) return stop('no gun can go on');
      passRounds(draft, fight, guns, rounds);
      continue;
    }
    const unspent = Object.fromEntries(Object.entries(decisions).filter(([id]) => !fired.has(id)));
    const volley = fireVolley(draft, fight, ready, { ...unspent, ...overruled[fight.round] });
    for (const { spec } of ready) fired.add(spec.gun.id);
    shots += volley.shots;
    if (volley.downed[0]) return stop(`${spokenTarget(volley.downed[0])} went down`);
    if (volley.burst) return stop('a gun burst');
  }
  return stop('the target still stands, and you can go on');
}
