import type { InputOf } from '../../../shared/contract';
import type { FightView } from '../../../shared/contract/fights';
import { groupBy } from '../../../shared/lists';
import type { Offer } from '../../ui/actions.svelte';
import { act } from '../../ui/client.svelte';
import { go } from '../../ui/navigation.svelte';
import { isCreature, type Entry } from './roster';

export const gunIdsOf = (entries: Entry[]): string[] => [
  ...new Set(entries.flatMap(({ guns }) => guns.map(({ gunId }) => gunId))),
];
export const combatantIdsOf = (entries: Entry[]): string[] => [...new Set(entries.map(({ one }) => one.id))];

/** By troop, for those of which only some members are chosen. */
export function membersOf(entries: Entry[]): Record<string, number[]> {
  const parts = [...groupBy(entries, ({ one }) => one.id)].filter(([, rows]) => rows.every(({ part }) => part));
  return Object.fromEntries(parts.map(([id, rows]) => [id, rows.flatMap(({ member }) => member ?? [])]));
}

/** The gun that each of them would fire next. */
export const gunsInHand = (entries: Entry[]): string[] =>
  entries.flatMap(({ one, part, gun }) =>
    one.kind === 'troop' && one.count > 1 && !part
      ? one.members.flatMap(({ inHand }) => inHand ?? [])
      : (gun?.gunId ?? []),
  );

export const readyAmong = (entries: Entry[]): number =>
  entries.flatMap(({ guns }) => guns).filter(({ standing }) => standing === 'ready').length;

export const offered = (list: (Offer | false | null | undefined)[]): Offer[] => list.filter((one) => !!one);

/** The rarer orders for the guns of the chosen rows. */
export function gunOrders(fight: FightView, chosen: Entry[], current: Entry): Offer[] {
  const { id } = fight;
  const { one, gun } = current;
  if (!gun) return [];
  const { gunId, batteryId } = gun;
  const task = (task: InputOf<'fights.task'>['task']) => () => act('fights.task', { id, gunId, task });
  const band = fight.combatants.filter((other) => other.foe === one.foe && other.batteryId === batteryId);
  const bandGuns = band.flatMap(({ gunIds }) => gunIds);
  const hail = gun.load.shot === 'pellets' || gun.load.shot === 'scrap';
  const whole = `the whole ${batteryId ? 'battery' : 'side'}`;

  const turn = (gunIds: string[]) => () => {
    const open = fight.combatants.filter(({ foe, down, hidden }) => foe !== one.foe && !down && !hidden);
    const next = open[open.findIndex(({ id }) => id === gun.targetId) + 1] ?? open[0];
    return next && act('fights.order', { id, gunIds, targetId: next.id });
  };

  // A gun that came with a troop has no battery to count its men, so they are wounded and healed.
  const addMen = (moreMen: number) => () => {
    if (batteryId) return act('batteries.man', { id: batteryId, gunIds: [gunId], moreMen });
    const points = one.kind === 'gun' ? -moreMen * one.crewman.points : 0;
    return act('fights.harm', { id, combatantId: one.id, points, crew: true });
  };

  return offered([
    { label: 'Turn to the next target', keys: 'G', run: turn(gunIdsOf(chosen)) },
    { label: `Turn ${whole}`, keys: 'Shift+G', run: turn(bandGuns) },
    {
      label: gun.hold ? `Let ${whole} fire` : `Hold ${whole}`,
      keys: 'Shift+H',
      run: () => act('fights.order', { id, gunIds: bandGuns, hold: !gun.hold }),
    },
    one.kind === 'gun' && { label: 'One man fewer', keys: '-', run: addMen(-1) },
    !!batteryId && { label: 'One man more', keys: '=', run: addMen(1) },
    gun.standing !== 'ready' && gun.standing !== 'out' && { label: 'Make the gun ready now', run: task('load') },
    gun.can.hail && {
      label: hail ? 'Load its usual shot' : 'Load hail shot',
      run: () =>
        act('fights.order', { id, gunIds: gunIdsOf(chosen), load: { ...gun.load, shot: hail ? null : 'pellets' } }),
    },
    gun.can.refill && { label: 'Refill it', run: task('refill') },
    gun.can.clean && { label: 'Clean it', run: task('clean') },
    (!!batteryId || one.kind === 'person') && {
      label: 'Open it in the Armory',
      run: () => go('armory', { gunIds: [gunId] }),
    },
  ]);
}

/** What can be done to the chosen combatants themselves. */
export function combatantOrders(fight: FightView, chosen: Entry[], { one }: Entry): Offer[] {
  const { id } = fight;
  const combatantIds = combatantIdsOf(chosen);
  const edit = (changes: Omit<InputOf<'fights.edit'>, 'id' | 'combatantIds'>) => () =>
    act('fights.edit', { id, combatantIds, ...changes });
  const enemies = fight.combatants.flatMap(({ foe, gunIds }) => (foe === one.foe ? [] : gunIds));
  return offered([
    'melee' in one && one.melee && { label: 'Break off the melee', run: edit({ melee: false }) },
    one.burning && {
      label: isCreature(one) ? 'Smother it: sand, vinegar or urine' : 'Put out the fire',
      run: () => act('fights.douse', { id, combatantId: one.id }),
    },
    enemies.length > 0 && {
      label: `Turn ${one.foe ? 'our' : 'the enemy’s'} guns on ${isCreature(one) ? one.name : 'it'}`,
      run: () => act('fights.order', { id, gunIds: enemies, targetId: one.id }),
    },
    one.kind === 'troop' &&
      one.count > 1 && {
        label: one.closeOrder ? 'Open ranks' : 'Put in close order',
        run: edit({ closeOrder: !one.closeOrder }),
      },
    one.kind === 'troop' && { label: 'Check morale now', run: () => act('fights.morale', { id, combatantIds }) },
    (one.kind === 'part' || one.kind === 'ship') && {
      label: 'Open it in Walls & ships',
      run: () => go('platforms', { platformId: one.platformId }),
    },
    (one.kind === 'structure' || one.kind === 'part' || one.kind === 'ship') && {
      label: 'Call for surrender',
      run: () => act('fights.surrender', { id, targetId: one.id }),
    },
    { label: one.hidden ? 'Reveal to the players' : 'Hide from the players', run: edit({ hidden: !one.hidden }) },
    // A member's row would take its whole troop with it.
    !chosen.some(({ part }) => part) && {
      label: 'Remove from the fight',
      keys: 'Delete',
      run: () => act('fights.dismiss', { id, combatantIds }),
    },
  ]);
}
