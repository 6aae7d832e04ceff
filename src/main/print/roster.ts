import { count, number } from '../../shared/format';
import type { Gun } from '../../shared/model/gun';
import type { Sheet } from '../../shared/paper';
import type { Audience } from '../../shared/terms';
import { specOf, type Campaign } from '../campaign/campaign';
import { handsOf } from '../campaign/holders';
import { usesBurstTable } from '../rules/bursting';
import { gunFor } from '../rules/secrets';
import { riskStats, statsOf } from '../rules/stats';
import { serviceState } from '../rules/wear';
import { marked, present, SHEET_LEGEND, table } from './blocks';
import { conditionOf, traitWords } from './cards';

const LABELS = [
  'Gun',
  'Pattern',
  'Holder and place',
  'Damage S-M',
  'Damage L',
  'Range',
  'Rate',
  'Burst',
  'Since service',
];

function rowOf(campaign: Campaign, gun: Gun): string[] {
  const spec = specOf(campaign, gun);
  const [burst] = riskStats(spec, handsOf(campaign, gun));
  const stats = statsOf(spec);
  const figures = ['damageSM', 'damageL', 'range', 'rate'].map((key) => stats.find((stat) => stat.key === key));
  const service = usesBurstTable(spec) && !gun.wrecked ? serviceState(spec) : 'fine';
  const hidden = traitWords(spec, false);
  return [
    gun.name,
    spec.pattern.name,
    present([campaign.people.find(gun.holderId ?? '')?.name, gun.place]).join(', '),
    ...[...figures, !gun.wrecked && burst].map((stat) => (stat ? marked(stat.text, stat) : '–')),
    number(gun.shotsSinceService) + (service === 'fine' ? '' : ` ${service}`),
    present([...conditionOf(spec), traitWords(spec, true), hidden && `Hidden: ${hidden}`]).join(' · '),
  ];
}

/** Lists the first `most` of the guns. */
export function rosterSheet(campaign: Campaign, guns: Gun[], audience: Audience, most: number): Sheet {
  const { name, day } = campaign.header;
  const rows = guns.slice(0, most).map((gun) => rowOf(campaign, gunFor(audience, gun)));
  return {
    title: audience === 'dm' ? 'Armory roster (DM)' : 'Armory roster',
    subtitle: `${name} · day ${number(day)} · ${count(guns.length, 'gun')}`,
    legend: SHEET_LEGEND,
    bands: [{ columns: 1, sections: [[table([...LABELS, 'Remarks'], rows, [0, 1, 2, LABELS.length])]] }],
  };
}
