import { extname } from 'node:path';
import type { CampaignData } from '../../shared/model/campaign';
import { readCampaign } from './campaign-read';
import { readWhole } from './disk';
import { hasSignature } from './envelope';
import type { SheetSwitches } from './sheets/unattended';

export const isCampaignFile = (bytes: Buffer, path: string): boolean =>
  extname(path).toLowerCase() === '.linstock' || hasSignature(bytes, 'linstock');

/** A `.linstock` file or a sheet as a campaign. `tell` is given whatever had to be assumed. */
export async function readAsCampaign(
  path: string,
  switches: SheetSwitches = {},
  tell: (remark: string) => void = () => undefined,
): Promise<CampaignData> {
  const bytes = await readWhole(path);
  if (isCampaignFile(bytes, path)) return readCampaign(bytes, path);
  const { campaignInSheet } = await import('./sheets/unattended');
  return campaignInSheet(bytes, path, switches, tell);
}
