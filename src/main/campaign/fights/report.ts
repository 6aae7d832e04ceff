import type { FightView } from '../../../shared/contract/fights';
import { coin, count, list, number, weight } from '../../../shared/format';
import type { Fight } from '../../../shared/model/fight';
import type { Audience } from '../../../shared/terms';
import { pounds } from '../../../shared/units';
import { targetText } from '../../rules/firing/account';

/** What the fight cost. The players' version names no gun, since they may know one only by its alias. */
export function reportOf({ spent: { ours, foe }, ending, round }: Fight, audience: Audience): FightView['report'] {
  const names = (guns: string[]): string =>
    guns.length === 0 ? 'None' : audience === 'dm' ? list(guns) : number(guns.length);
  const theirs = [
    count(foe.shots, 'shot'),
    `${weight(pounds(foe.powderMlb))} of powder`,
    ...(foe.men ? [`${count(foe.men, 'man', 'men')} killed`] : []),
    ...(foe.guns.length ? [`${list(foe.guns)} lost`] : []),
  ];
  const lines = [
    ['Rounds', number(round)],
    ['Shots', number(ours.shots)],
    ['Powder', weight(pounds(ours.powderMlb))],
    ['Gold spent', coin(ours.cp)],
    ['Men killed by bursts', number(ours.men)],
    ['Guns lost', names(ours.guns)],
    audience === 'dm' && ending && ['Due for service', names(ending.due)],
    audience === 'dm' && ending && ['Crews newly experienced', names(ending.experienced)],
    audience === 'dm' && (foe.powderMlb > 0 || foe.guns.length > 0) && ['The foe', theirs.join(', ')],
  ];
  return lines.filter((line) => !!line).map(([label = '', text = '']) => ({ label, text }));
}

export const targetLinesOf = (fight: Fight): string[] => fight.targets.map(targetText);
