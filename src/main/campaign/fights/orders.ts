import type { Parsed } from '../../../shared/contract';
import { count } from '../../../shared/format';
import { addUp, given } from '../../../shared/lists';
import { Refusal } from '../../../shared/result';
import { figure } from '../../rules/figures';
import { fitLoad } from '../../rules/loads';
import { editBatteryGun } from '../batteries/battery-guns';
import { direct, spreadOut } from './aims';
import type { OpenField } from './field';
import { gunStates, type GunState } from './gun-state';

function requireEnemy(field: OpenField, { bearer }: GunState, targetId: string, overrule = false): void {
  const target = field.get(targetId);
  const [name, theirs] = [field.nameOf(bearer), field.nameOf(target)];
  if (target === bearer) throw new Refusal('not-allowed', `${name} cannot be its own target.`);
  if (target.foe === bearer.foe && !overrule) {
    throw new Refusal('needs-overrule', `${name} and ${theirs} are on the same side.`);
  }
}

/** Gives the guns that took the orders. */
export function giveOrders(field: OpenField, input: Omit<Parsed<'fights.order'>, 'id'>): GunState[] {
  const { gunIds, combatantIds, targetId, spreadOut: spreading, load, overrule, ...orders } = input;
  const chosen = new Set([...gunIds, ...combatantIds]);
  const guns = gunStates(field).filter(({ gunId, bearer }) => chosen.has(gunId) || chosen.has(bearer.id));
  if (guns.length === 0) throw new Refusal('not-found', 'There is no such gun in this fight.');
  for (const gun of guns) {
    const { fightGun, spec } = gun;
    const barrels = figure(spec, 'barrels');
    if (addUp(Object.values(orders.spread ?? {})) > barrels) {
      throw new Refusal('bad-input', `It has only ${count(barrels, 'barrel')}.`, 'spread');
    }
    if (targetId && targetId !== fightGun.targetId) requireEnemy(field, gun, targetId, overrule);
    if (targetId !== undefined) direct(field.fight, gun, targetId);
    Object.assign(fightGun, given(orders));
    if (!load) continue;
    const { served } = fightGun;
    gun.load = fitLoad(spec, load);
    fightGun.hail = false;
    ('men' in served ? served : editBatteryGun(field.campaign, served.batteryId, gun.gunId)).load = gun.load;
  }
  if (spreading) spreadOut(field, guns);
  return guns;
}

export function setTask(
  { campaign: draft, fight }: OpenField,
  gun: GunState,
  task: 'load' | 'refill' | 'clean',
): string {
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
