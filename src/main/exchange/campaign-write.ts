import { z } from 'zod';
import type { CampaignSummary } from '../../shared/contract/files';
import { sumOf } from '../../shared/lists';
import type { CampaignData } from '../../shared/model/campaign';
import { LISTED_TABLES } from '../campaign/campaign-rows';
import { FORMAT } from '../campaign/migrations';
import { inSteps, type Steps } from '../long-work';
import { envelopeOf } from './envelope';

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

/** A `.linstock` file: JSON with a row on each line. */
export function campaignBytes(data: CampaignData, version = FORMAT): Promise<Buffer> {
  return inSteps(written(data, version));
}

function* written(data: CampaignData, version: number): Steps<Buffer> {
  const summary: CampaignSummary = { name: data.header.name, day: data.header.day, guns: data.guns.length };
  const opening = JSON.stringify({ ...envelopeOf('linstock', version), summary }).slice(0, -1);
  // Its parts are not taken from the model, since it may be of an older format.
  const names = (Object.keys(data) as (keyof CampaignData)[]).sort();
  const tables = LISTED_TABLES.filter((name) => names.includes(name));
  const singles = names
    .filter((name) => !tables.some((table) => table === name))
    .map((name) => `\n"${name}":${JSON.stringify(data[name])}`);
  const parts: Buffer[] = [Buffer.from(`${opening},\n"campaign":{${singles.join(',')}`)];
  const rows = sumOf(tables, (name) => data[name].length);

  for (const name of tables) {
    parts.push(Buffer.from(`,\n"${name}":[`));
    for (let at = 0; at < data[name].length; at += ROWS_A_STEP) {
      const lines = data[name].slice(at, at + ROWS_A_STEP).map((row) => `\n${JSON.stringify(row)}`);
      parts.push(Buffer.from((at > 0 ? ',' : '') + lines.join(',')));
      yield Math.min(1, (parts.length * ROWS_A_STEP) / rows);
    }
    parts.push(Buffer.from('\n]'));
  }
  parts.push(Buffer.from('\n}}\n'));

  return Buffer.concat(parts);
}
