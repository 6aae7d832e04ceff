import type { Campaign } from '../campaign/campaign';
import { logReaderOf, type LogReader } from '../campaign/log';
import { campaignOf } from '../campaign/state';
import { readAsCampaign } from '../exchange/read-file';
import type { ExportJob } from './job';

/** `tell` is given whatever had to be assumed. */
export async function readInput(
  { input, format, out, paper, audience, ...switches }: ExportJob,
  tell: (remark: string) => void,
): Promise<[Campaign, LogReader]> {
  const data = await readAsCampaign(input, switches, tell);
  return [campaignOf(data), logReaderOf(data.log)];
}
