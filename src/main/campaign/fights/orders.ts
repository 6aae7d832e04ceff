import type { Parsed } from '../../../shared/contract';
import { count } from '../../../shared/format';
import { addUp, given } from '../../../shared/lists';
import type { Fight } from '../../../shared/model/fight';
import { Refusal } from '../../../shared/result';
import { figure } from '../../rules/figures';
import { gunIdOf, isDown } from '../../rules/firing/targets';
import { bearingRounds } from '../../rules/firing/timing';
import type { Draft } from '../draft';
import { targetOf, type GunState } from './gun-state';

type Orders = Omit<Parsed<'fights.order'>, 'id' | 'gunIds' | 'load'>;

/** Laying a gun before its first shot is part of emplacing it, and takes no more time. */
export function turnOn(fight: Fight, { fightGun, spec }: GunState, targetId: string | null): void {
  if (fightGun.targetId === targetId) return;
  const rounds =
    targetId !== null && fightGun.laidOn !== null && targetId !== fightGun.laidOn ? bearingRounds(spec) : 0;
  const busy =
    fightGun.chore && fightGun.chore.kind !== 'bearing' && fightGun.chore.until > fight.round ? fightGun.chore : null;
  const until = fight.round + rounds;
  fightGun.chore = rounds > 0 && until > (busy?.until ?? 0) ? { kind: 'bearing', until } : busy;
  fightGun.targetId = targetId;
  fightGun.yards = null;
}

/** Guns of one side that have nothing to shoot at take up a new target. */
export function takeUp(fight: Fight, guns: GunState[], targetId: string, foe: boolean): void {
  for (const gun of guns) if (gun.foe === foe && (!gun.target || isDown(gun.target))) turnOn(fight, gun, targetId);
}

export function giveOrders(fight: Fight, gun: GunState, { targetId, ...orders }: Orders): void {
  const { fightGun, spec } = gun;
  if (targetId && gunIdOf(targetOf(fight, targetId)) === fightGun.gunId) {
    throw new Refusal('not-allowed', `${spec.gun.name} cannot fire at itself.`);
  }
  if (targetId !== undefined) turnOn(fight, gun, targetId);
  const barrels = figure(spec, 'barrels');
  if (addUp(Object.values(orders.spread ?? {})) > barrels) {
    throw new Refusal('bad-input', `It has only ${count(barrels, 'barrel')}.`, 'spread');
  }
  Object.assign(fightGun, given(orders));
}

export function setTask(draft: Draft, fight: Fight, gun: GunState, task: 'load' | 'refill' | 'clean'): string {
  const { fightGun, spec, pace, hindrances } = gun;
  const { name } = spec.gun;
  if (hindrances[0]?.kind === 'unfit')
    throw new Refusal('not-allowed', `${name}: ${hindrances[0].text.toLowerCase()}.`);
  if (task === 'load') {
    Object.assign(fightGun, { readyAt: fight.round, emptied: 0, chore: null });
    return `Make ${name} ready`;
  }
  if (pace === null) throw new Refusal('not-allowed', `${name} has too few men for that.`);
  if (task === 'refill') {
    if (fightGun.emptied === 0) throw new Refusal('not-allowed', `${name} needs no refilling.`);
    const readyAt = Math.max(fightGun.readyAt, fight.round) + draft.rules.repeater.refill.value;
    Object.assign(fightGun, { readyAt, pace, emptied: 0 });
    return `Refill ${name}`;
  }
  const from = Math.max(fight.round, fightGun.chore?.until ?? 0);
  fightGun.chore = { kind: 'cleaning', until: from + draft.rules.fouling.cleaning.value };
  draft.guns.edit(spec.gun.id).shotsSinceCleaning = 0;
  return `Clean ${name}`;
}
