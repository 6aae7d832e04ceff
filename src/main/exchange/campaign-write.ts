import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { CampaignSummary } from '../../shared/contract/files';
import { LIMITS } from '../../shared/limits';
import { sumOf } from '../../shared/lists';
import { SINGLE_NAMES, TABLE_NAMES, type CampaignData } from '../../shared/model/campaign';
import { Refusal } from '../../shared/result';
import { FILE_LIMIT } from './disk';
import { FILE_VERSION } from './migrations';

const ROWS_A_STEP = 400;

const summarySchema = z.object({ summary: z.object({ name: z.string(), day: z.number(), guns: z.number() }) });

/** From the start of a file that `campaignBytes` made, whose first line says what is in it. */
export function summaryOf(start: string): CampaignSummary | null {
  try {
    return summarySchema.parse(JSON.parse(`${start.slice(0, start.indexOf(',\n'))}}`)).summary;
  } catch {
    return null;
  }
}

/** A `.linstock` file: JSON with a row on each line. It is made in short steps, so that a save can come between them. */
export async function campaignBytes(data: CampaignData): Promise<Buffer> {
  const summary: CampaignSummary = { name: data.header.name, day: data.header.day, guns: data.guns.length };
  const opening = JSON.stringify({ format: 'linstock', version: FILE_VERSION, summary }).slice(0, -1);
  const singles = [...SINGLE_NAMES, 'counters' as const].map((name) => `\n"${name}":${JSON.stringify(data[name])}`);
  const parts: Buffer[] = [Buffer.from(`${opening},\n"campaign":{${singles.join(',')}`)];

  for (const name of [...TABLE_NAMES, 'log' as const]) {
    parts.push(Buffer.from(`,\n"${name}":[`));
    for (let at = 0; at < data[name].length; at += ROWS_A_STEP) {
      const lines = data[name].slice(at, at + ROWS_A_STEP).map((row) => `\n${JSON.stringify(row)}`);
      parts.push(Buffer.from((at > 0 ? ',' : '') + lines.join(',')));
      await nextTurn();
    }
    parts.push(Buffer.from('\n]'));
  }
  parts.push(Buffer.from('\n}}\n'));

  if (sumOf(parts, (part) => part.length) > LIMITS.fileBytes) {
    throw new Refusal('limit', `“${summary.name}” is too large for one file. ${FILE_LIMIT}`);
  }
  return Buffer.concat(parts);
}
