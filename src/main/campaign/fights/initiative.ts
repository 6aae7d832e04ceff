import { firstFew, list } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import { figure } from '../../rules/figures';
import { firingOrder } from '../../rules/firing/timing';
import { term, total } from '../../rules/totals';
import { worked } from './discharge';
import { isCreature, type Field, type OpenField } from './field';
import { gunStates, isReady, oneEach, silences, type GunState } from './gun-state';
import { bodyOf } from './sighting';
import { tell } from './telling';

const MOST_NAMED = 12;
const NO_ARMOR = 10;

const isModern = ({ spec }: GunState): boolean => spec.pattern.era === 'boot-hill';
const isActive = ({ hindrances }: GunState): boolean => !hindrances.some(silences);

/** What each gun adds to its side's die: an unarmored gunman is quicker than AD&D's weapons. */
export function edges(field: Field, guns: GunState[]): (gun: GunState) => number {
  const modernSides = new Set(guns.filter((gun) => isModern(gun) && isActive(gun)).map(({ foe }) => foe));
  const unarmored = ({ bearer, fightGun }: GunState): boolean =>
    !!field.positionOf(fightGun)?.unarmored || (isCreature(bearer) && bodyOf(field, bearer).armorClass === NO_ARMOR);
  const { value } = field.campaign.rules.initiative.unarmored;
  return (gun) => (isModern(gun) && !modernSides.has(!gun.foe) && unarmored(gun) ? value : 0);
}

/** The guns whose turn it is: one for each bearer, of those that are ready and highest in the initiative. */
export function nextToFire(field: Field, guns: GunState[], preferred?: (gun: GunState) => boolean): GunState[] {
  const { initiative } = field.fight;
  const ready = oneEach(guns.filter(isReady), preferred);
  if (!initiative) return ready;
  const edge = edges(field, guns);
  const turns = groupBy(ready, (gun) => initiative[gun.foe ? 'foe' : 'ours'] + edge(gun));
  return turns.get(Math.max(...turns.keys())) ?? [];
}

/** A d6 a side, the higher first. Ties go by the firing order, and missiles come before melee. */
export function rollInitiative(field: OpenField): void {
  const { campaign: draft, fight } = field;
  const all = gunStates(field);
  const guns = oneEach(all).filter(isActive);
  const edge = edges(field, all);
  const { ours, foe, ...working } = worked(draft, () => ({
    ours: draft.dice.roll(fight.id, 'our side', 6),
    foe: draft.dice.roll(fight.id, 'the foe', 6),
    title: 'Initiative',
    totals: guns.some(edge)
      ? [{ label: 'Added for those guns', ...total([term(draft.rules.initiative.unarmored)]) }]
      : [],
  }));
  fight.initiative = { ours, foe };
  const score = (gun: GunState): number => (gun.foe ? foe : ours) + edge(gun);
  const inOrder = guns.toSorted((a, b) => firingOrder(a.spec, b.spec));
  const scores = [...new Set([ours, foe, ...guns.map(score)])].sort((a, b) => b - a);
  const turns = scores.map((count) => {
    const acting = inOrder.filter((gun) => score(gun) === count);
    // Guns that nothing sets apart fire together.
    const ranks = groupBy(acting, (gun) => `${isModern(gun)}/${figure(gun.spec, 'speed')}`);
    const fire = [...ranks.values()].map((rank) => {
      const names = [...new Set(rank.map(({ bearer }) => bearer))].map((one) => field.nameOf(one));
      return firstFew(names, MOST_NAMED, 'other');
    });
    const sides = [...(ours === count ? ['our'] : []), ...(foe === count ? ['the enemy’s'] : [])];
    const rest = sides.length ? [`${list(sides)} other missiles, then melee`] : [];
    return `On ${count}: ${[...fire, ...rest].join(', then ')}.`;
  });
  tell(draft, fight, {
    text: '',
    secret: `Initiative: ours ${ours}, the enemy’s ${foe}. ${turns.join(' ')}`,
    workings: [working],
  });
}
