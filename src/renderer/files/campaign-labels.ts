import type { Backup } from '../../shared/contract/files';
import { count, number } from '../../shared/format';

/** By id, the open campaign and then each that has a backup. Namesakes are told apart by their latest backups. */
export function campaignLabels(
  backups: Backup[],
  open: { id: string; name: string } | null,
  when: Pick<Intl.DateTimeFormat, 'format'>,
): Record<string, string> {
  const campaigns = new Map(open ? [[open.id, { name: open.name, more: 'open now' }]] : []);
  for (const { campaignId, summary, takenAt } of backups) {
    if (!summary || campaigns.has(campaignId)) continue;
    const more = `day ${number(summary.day)}, ${count(summary.guns, 'gun')}, backed up ${when.format(takenAt)}`;
    campaigns.set(campaignId, { name: summary.name, more });
  }
  const all = [...campaigns.values()];
  const labels = [...campaigns].map(([id, campaign]) => {
    const namesakes = all.filter(({ name }) => name === campaign.name);
    const twin = namesakes.filter(({ more }) => more === campaign.more).indexOf(campaign);
    const label = namesakes.length > 1 ? `${campaign.name} (${campaign.more})` : campaign.name;
    return [id, twin > 0 ? `${label}, no. ${twin + 1}` : label];
  });
  return Object.fromEntries(labels) as Record<string, string>;
}
