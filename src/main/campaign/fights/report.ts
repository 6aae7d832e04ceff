import type { FightView } from '../../../shared/contract/fights';
import { coin, count, list, number, weight } from '../../../shared/format';
import type { Combatant } from '../../../shared/model/combatant';
import type { Audience } from '../../../shared/terms';
import { pounds } from '../../../shared/units';
import { isCreature, type Field } from './field';
import { dayNumber } from './gun-state';
import { standingText } from './naming';

/** Who of a side is down. */
function fallenOf(field: Field, side: Combatant[]): string[] {
  return side.filter(isCreature).flatMap((one) => {
    const all = field.healthsOf(one).length;
    const fallen = all - field.standing(one);
    return fallen === 0
      ? []
      : field.nameOf(one) + (all > 1 ? ` (${fallen} of ${all})` : field.isDead(one) ? ' (dead)' : '');
  });
}

/** What the fight cost. The players' version names no gun, since they may know one only by its alias. */
export function reportOf(field: Field, audience: Audience): FightView['report'] {
  const { spent, ending, round, nights } = field.fight;
  const { ours, foe } = spent;
  const known = field.side(false).filter(({ hidden }) => audience === 'dm' || !hidden);
  const [ourFallen, theirFallen] = [fallenOf(field, known), fallenOf(field, field.side(true))];
  const names = (guns: string[]): string =>
    guns.length === 0 ? 'None' : audience === 'dm' ? list(guns) : number(guns.length);
  const theirs = [
    count(foe.shots, 'shot'),
    `${weight(pounds(foe.powderMlb))} of powder`,
    ...(theirFallen.length ? [`${list(theirFallen)} down`] : []),
    ...(foe.men ? [`${count(foe.men, 'gunner')} killed`] : []),
    ...(foe.guns.length ? [`${list(foe.guns)} lost`] : []),
  ];
  const lines = [
    nights > 0 ? ['Days', number(dayNumber(field.fight))] : ['Rounds', number(round)],
    ['Shots', number(ours.shots)],
    ['Powder', weight(pounds(ours.powderMlb))],
    ['Worth of powder and shot', coin(ours.cp)],
    known.some(isCreature) && ['Down', list(ourFallen) || 'No one'],
    (ours.men > 0 || known.some(({ kind }) => kind === 'gun')) && ['Gunners killed', number(ours.men)],
    ['Guns lost', names(ours.guns)],
    audience === 'dm' && ending && ['Due for service', names(ending.due)],
    audience === 'dm' && ending && ['Crews newly experienced', names(ending.experienced)],
    audience === 'dm' && (foe.powderMlb > 0 || theirs.length > 2) && ['The enemy', theirs.join('; ')],
  ];
  return lines.filter((line) => !!line).map(([label = '', text = '']) => ({ label, text }));
}

/** Those that are there only to be shot at, and any other that is being, or has been. */
export function targetsOf(field: Field): Combatant[] {
  const { combatants, stations, ending } = field.fight;
  const aimedAt = new Set(stations.map(({ targetId }) => targetId));
  const shoots = (one: Combatant): boolean =>
    one.kind === 'person' || (one.kind === 'gun' && (!!ending || field.gunsOf(one).length > 0));
  const hurt = (one: Combatant): boolean => (one.kind === 'person' || one.foe) && !!field.healthsOf(one)[0]?.taken;
  const [armed, plain] = [combatants.filter(shoots), combatants.filter((one) => !shoots(one))];
  return [...plain, ...armed.filter((one) => aimedAt.has(one.id) || hurt(one))];
}

export const targetLinesOf = (field: Field): string[] => targetsOf(field).map((one) => standingText(field, one));
