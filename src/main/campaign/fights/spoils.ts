import type { Parsed } from '../../../shared/contract';
import type { Spoil } from '../../../shared/contract/fights';
import type { Combatant } from '../../../shared/model/combatant';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { lookOf } from '../../rules/look';
import { mention, mentionPerson } from '../../rules/mentions';
import { leaveBatteries, leaveQueues } from '../armory/ties';
import { specOf } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { gunsNamed } from '../new-guns';
import { Field, isFallen } from './field';
import { gunStates, type GunState } from './gun-state';
import { takeUpGuns } from './handover';
import { openName } from './naming';

// The guns that came with troops, which enter the armory only if they are looted.

const isLeft = (owner: Combatant, member: number): boolean =>
  owner.kind !== 'troop' || owner.shaken === 'yielded' || isFallen(owner.members[member] ?? null);

/** While the fight runs: a sound gun of one of a troop who has fallen or surrendered. */
export function canBePickedUp({ bearer, fightGun, spec: { gun } }: GunState): boolean {
  return bearer.kind === 'troop' && gun.status === 'troop' && !gun.wrecked && isLeft(bearer, fightGun.member);
}

export function spoilsOf(field: Field): Spoil[] {
  const { campaign, fight } = field;
  return (fight.ending?.spoils ?? []).flatMap(({ gunId, combatantId, member }) => {
    const gun = campaign.guns.find(gunId);
    const owner = field.find(combatantId);
    if (gun?.status !== 'troop' || !owner) return [];
    const spec = specOf(campaign, gun);
    if (gun.wrecked && weaponKind(spec.pattern).usedOnce) return [];
    const left = isLeft(owner, member);
    const { name, wrecked } = gun;
    return {
      gunId,
      name,
      patternName: spec.pattern.name,
      look: lookOf(spec),
      wrecked,
      from: field.nameOf(owner),
      left,
    };
  });
}

export function loot(draft: Draft, { id, gunIds, holderId }: Parsed<'fights.loot'>): Done<null> {
  const fight = draft.fights.get(id);
  const field = new Field(draft, fight);
  const taker = fight.combatants.find((one) => one.kind === 'person' && one.personId === holderId);
  if (!fight.ending && (!taker || field.isOut(taker)))
    throw new Refusal('not-allowed', `End “${fight.name}” first, or choose someone who stands in it.`, 'holderId');
  const there = fight.ending ? spoilsOf(field) : gunStates(field).filter(canBePickedUp);
  const spoils = new Set(there.map(({ gunId }) => gunId));
  const ids = [...new Set(gunIds)];
  if (!ids.every((gunId) => spoils.has(gunId)))
    throw new Refusal('not-found', 'That gun is not there to be looted.', 'gunIds');
  const holder = holderId === undefined ? null : draft.people.get(holderId);
  const taken = { status: 'held', stage: 'known', holderId: holder?.id ?? null };
  const guns = ids.map((gunId) => Object.assign(draft.guns.edit(gunId), taken));
  const text = `${mention(guns, 'was')} taken${holder ? ` by ${mentionPerson(holder)}` : ''} in “${openName(fight)}”.`;
  draft.log({ text, gunIds: ids, notable: true });
  if (!fight.ending) takeUpGuns(draft, holder?.name);
  return done(`Loot ${gunsNamed(guns)}`);
}

/** Forgets those of these guns that are still a troop's. */
export function discardGuns(draft: Draft, gunIds: string[]): void {
  const ids = gunIds.filter((id) => draft.guns.find(id)?.status === 'troop');
  leaveBatteries(draft, ids);
  leaveQueues(draft, ids);
  for (const id of ids) draft.guns.remove(id);
}
