import { list } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { Fight } from '../../../shared/model/fight';
import { figure } from '../../rules/figures';
import { firingOrder } from '../../rules/firing/timing';
import { term, total } from '../../rules/totals';
import { unfit } from '../batteries/battery-guns';
import type { Draft } from '../draft';
import { worked } from './discharge';
import { gunStates, type GunState } from './gun-state';
import { tell } from './telling';

const MOST_NAMED = 12;

/** A d6 a side, the higher first. Ties go by the firing order, and missiles come before melee. */
export function rollInitiative(draft: Draft, fight: Fight): void {
  const guns = gunStates(draft, fight).filter(({ spec }) => !unfit(spec));
  const modern = ({ spec }: GunState): boolean => spec.pattern.era === 'boot-hill';
  const quick = (gun: GunState): boolean =>
    modern(gun) &&
    fight.positions.some(({ batteryId, unarmored }) => unarmored && batteryId === gun.fightGun.batteryId) &&
    !guns.some((other) => other.foe !== gun.foe && modern(other));
  const { ours, foe, ...working } = worked(draft, () => ({
    ours: draft.dice.roll(fight.id, 'our side', 6),
    foe: draft.dice.roll(fight.id, 'the foe', 6),
    title: 'Initiative',
    totals: guns.some(quick)
      ? [{ label: 'Added for those guns', ...total([term(draft.rules.initiative.unarmored)]) }]
      : [],
  }));
  const score = (gun: GunState): number =>
    (gun.foe ? foe : ours) + (quick(gun) ? draft.rules.initiative.unarmored.value : 0);
  const inOrder = guns.toSorted((a, b) => firingOrder(a.spec, b.spec));
  const scores = [...new Set([ours, foe, ...guns.map(score)])].sort((a, b) => b - a);
  const turns = scores.map((count) => {
    const acting = inOrder.filter((gun) => score(gun) === count);
    // Guns that nothing sets apart fire together.
    const ranks = groupBy(acting, (gun) => `${modern(gun)}/${figure(gun.spec, 'speed')}`);
    const fire = [...ranks.values()].map((rank) =>
      rank.length > MOST_NAMED ? `${rank.length} guns` : list(rank.map(({ spec }) => spec.gun.name)),
    );
    const sides = [...(ours === count ? ['our'] : []), ...(foe === count ? ['the foe’s'] : [])];
    const rest = sides.length ? [`${list(sides)} other missiles, then melee`] : [];
    return `On ${count}: ${[...fire, ...rest].join(', then ')}.`;
  });
  tell(draft, fight, {
    text: '',
    secret: `Initiative: ours ${ours}, the foe ${foe}. ${turns.join(' ')}`,
    workings: [working],
  });
}
