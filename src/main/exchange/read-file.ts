import { extname } from 'node:path';
import { count, number } from '../../shared/format';
import type { CampaignData } from '../../shared/model/campaign';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { readCampaign } from './campaign-read';
import { campaignOfLots } from './csv-import';
import { badFile, readWhole } from './disk';
import { hasSignature } from './envelope';

const PROBLEMS_NAMED = 20;

export const isCampaignFile = (bytes: Buffer, path: string): boolean =>
  extname(path).toLowerCase() === '.linstock' || hasSignature(bytes, 'linstock');

/** A `.linstock` or CSV file as a campaign. With nobody to show a preview to, one bad row refuses the file. */
export async function readAsCampaign(path: string): Promise<CampaignData> {
  const bytes = await readWhole(path);
  if (isCampaignFile(bytes, path)) return readCampaign(bytes, path);
  const { readArmory } = await import('./csv-read');
  const { lots, problems } = readArmory(bytes, path, BOOK_PATTERNS);
  if (problems.length === 0) return campaignOfLots(path, lots);
  const named = problems.slice(0, PROBLEMS_NAMED).map(({ row, message }) => `\n  Row ${row}: ${message}`);
  const more = problems.length > named.length ? `\n  and ${number(problems.length - named.length)} more.` : '';
  throw badFile(path, `has ${count(problems.length, 'problem')}:${named.join('')}${more}`);
}
