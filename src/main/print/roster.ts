import { count, number, signed } from '../../shared/format';
import type { Sheet } from '../../shared/paper';
import { LEADING_FIGURES } from '../../shared/totals';
import { riskStats, statsOf } from '../rules/stats';
import { needsServicing, serviceState } from '../rules/service';
import { present, table } from './blocks';
import { marked, marksFor, withMarks } from './marks';
import { conditionOf, traitWords } from '../rules/gun-words';
import type { CampaignCopy, GunCopy, KnownGun } from '../campaign/players/copy';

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

function knownRow({ spec, hands, holder }: KnownGun): string[] {
  const { gun } = spec;
  const [burst] = riskStats(spec, hands);
  const stats = statsOf(spec);
  const figures = LEADING_FIGURES.map((key) => stats.find((stat) => stat.key === key));
  const service = serviceState(spec);
  const hidden = traitWords(spec, false);
  return [
    gun.name,
    spec.pattern.name,
    present([holder, gun.place]).join(', '),
    ...[...figures, !gun.wrecked && burst.text !== '0%' && burst].map((stat) => (stat ? marked(stat.text, stat) : '–')),
    needsServicing(spec) ? number(gun.shotsSinceService) + (service === 'fine' ? '' : ` ${service}`) : '–',
    present([...conditionOf(spec), traitWords(spec, true), hidden && `Hidden: ${hidden}`]).join(' · '),
  ];
}

function rowOf(gun: GunCopy): string[] {
  if (gun.stage === 'known') return knownRow(gun);
  const stats = gun.stage === 'tried' ? gun.stats : [];
  const figures = [...LEADING_FIGURES, 'burst'].map(
    (key) => stats.find((stat) => stat.key === key)?.text ?? (stats.length ? '–' : '?'),
  );
  const remarks = present([
    gun.stage === 'tried' && gun.enchantment !== 0 && signed(gun.enchantment),
    gun.look.burst && 'Wrecked',
  ]);
  return [gun.name, '?', '', ...figures, '', remarks.join(' · ')];
}

/** Lists the first `most` of the guns. */
export function rosterSheet(copy: CampaignCopy, gunIds: string[], most: number): Sheet {
  const rows = (): string[][] => gunIds.slice(0, most).map((id) => rowOf(copy.gun(id)));
  return withMarks(marksFor(copy.audience), () => ({
    title: copy.audience === 'dm' ? 'Armory roster (DM)' : 'Armory roster',
    subtitle: `${copy.name} · day ${number(copy.day)} · ${count(gunIds.length, 'gun')}`,
    bands: [{ columns: 1, sections: [[table([...LABELS, 'Remarks'], rows(), [0, 1, 2, LABELS.length])]] }],
  }));
}
