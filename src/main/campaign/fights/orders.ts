import type { z } from 'zod';
import type { fightCalls } from '../../../shared/contract/fights';
import { count } from '../../../shared/format';
import { addUp, given } from '../../../shared/lists';
import type { Fight } from '../../../shared/model/fight';
import { Refusal } from '../../../shared/result';
import { figure } from '../../rules/figures';
import { isDown } from '../../rules/firing/targets';
import { bearingRounds } from '../../rules/firing/timing';
import type { Draft } from '../draft';
import { targetOf, type Mustered } from './muster';

type Orders = Omit<z.output<(typeof fightCalls)['fights.order']['input']>, 'id' | 'gunIds' | 'load'>;

/** Laying a gun before its first shot is part of emplacing it, and takes no more time. */
export function turnOn(fight: Fight, { station, spec }: Mustered, targetId: string | null): void {
  if (station.targetId === targetId) return;
  const rounds = targetId !== null && station.laidOn !== null && targetId !== station.laidOn ? bearingRounds(spec) : 0;
  const busy =
    station.chore && station.chore.kind !== 'bearing' && station.chore.until > fight.round ? station.chore : null;
  const until = fight.round + rounds;
  station.chore = rounds > 0 && until > (busy?.until ?? 0) ? { kind: 'bearing', until } : busy;
  station.targetId = targetId;
  station.yards = null;
}

/** Guns of one side that have nothing to shoot at take up a new target. */
export function takeUp(fight: Fight, guns: Mustered[], targetId: string, foe: boolean): void {
  for (const gun of guns) if (gun.foe === foe && (!gun.target || isDown(gun.target))) turnOn(fight, gun, targetId);
}

export function giveOrders(fight: Fight, gun: Mustered, { targetId, ...orders }: Orders): void {
  const { station, spec } = gun;
  if (targetId && targetOf(fight, targetId).gunId === station.gunId) {
    throw new Refusal('not-allowed', `${spec.gun.name} cannot fire at itself.`);
  }
  if (targetId !== undefined) turnOn(fight, gun, targetId);
  const barrels = figure(spec, 'barrels');
  if (addUp(Object.values(orders.spread ?? {})) > barrels) {
    throw new Refusal('bad-input', `It has only ${count(barrels, 'barrel')}.`, 'spread');
  }
  Object.assign(station, given(orders));
}

export function setTask(draft: Draft, fight: Fight, gun: Mustered, task: 'load' | 'refill' | 'clean'): string {
  const { station, spec, pace, hindrances } = gun;
  const { name } = spec.gun;
  if (hindrances[0]?.kind === 'unfit')
    throw new Refusal('not-allowed', `${name}: ${hindrances[0].text.toLowerCase()}.`);
  if (task === 'load') {
    Object.assign(station, { readyAt: fight.round, emptied: 0, chore: null });
    return `Make ${name} ready`;
  }
  if (pace === null) throw new Refusal('not-allowed', `${name} has too few men for that.`);
  if (task === 'refill') {
    if (station.emptied === 0) throw new Refusal('not-allowed', `${name} needs no refilling.`);
    const readyAt = Math.max(station.readyAt, fight.round) + draft.rules.repeater.refill.value;
    Object.assign(station, { readyAt, pace, emptied: 0 });
    return `Refill ${name}`;
  }
  const from = Math.max(fight.round, station.chore?.until ?? 0);
  station.chore = { kind: 'cleaning', until: from + draft.rules.fouling.cleaning.value };
  draft.guns.edit(spec.gun.id).shotsSinceCleaning = 0;
  return `Clean ${name}`;
}
