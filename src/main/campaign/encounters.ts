import { rescaled } from '../../shared/armor';
import type { GroupPreview, LinePreview } from '../../shared/contract/encounters';
import { diceOf, rangeText } from '../../shared/dice';
import { capital, count, signed } from '../../shared/format';
import { attackText, COVER } from '../../shared/labels';
import { armOf, likenessOfTroop } from '../../shared/likeness';
import { weaponKind } from '../../shared/weapon-kinds';
import { readLine, type Group } from '../rules/troops/line';
import type { Campaign } from './campaign';

function previewOf({ rules, patterns }: Campaign, group: Group): GroupPreview {
  const { name, attack, hitPoints, leader, assumed, shots, cover } = group;
  const figures = [
    `AC ${rescaled(group.armorClass, rules.tracking.armorScale.value)}`,
    `${typeof hitPoints === 'string' ? rangeText(diceOf(hitPoints)) : [hitPoints].flat().join(', ')} hp`,
    attackText(attack),
    `move ${group.move}″`,
    `save ${group.save}`,
    `morale ${group.morale}`,
    shots !== null && count(shots, 'shot'),
    cover !== 'none' && COVER[cover],
    group.closeOrder && 'close order',
    group.hidden && 'hidden',
    leader && 'leader',
  ];
  const guns = group.guns.map(({ patternId, count, enchantment }) => {
    const pattern = patterns.get(patternId);
    const share = group.count === 1 ? '' : weaponKind(pattern).crewed ? ' in all' : count > 1 ? ' each' : '';
    return `${count > 1 ? `${count} × ` : ''}${pattern.name}${enchantment ? ` ${signed(enchantment)}` : ''}${share}`;
  });
  const inHand = group.guns.map(({ patternId }) => patterns.get(patternId)).find((one) => !weaponKind(one).crewed);
  return {
    ...{ name: capital(name), count: group.count, guns, assumed },
    figures: figures.filter((figure) => figure !== false),
    likeness: likenessOfTroop(group),
    arm: armOf(inHand),
  };
}

export function previewLine(campaign: Campaign, line: string): LinePreview {
  const { groups, problems } = readLine(line, campaign.rules, campaign.patterns.all());
  return { groups: groups.map((group) => previewOf(campaign, group)), problems };
}
