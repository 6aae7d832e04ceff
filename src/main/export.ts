import { Refusal } from '../shared/result';
import { writeArmory } from './exchange/csv-write';
import { saveWhole } from './exchange/disk';
import { readAsCampaign } from './exchange/read-file';
import type { ExportCommand } from './shell/command-line';

export type ExportJob = Required<Omit<ExportCommand, 'kind'>>;

/** `linstock export`: converts one file to another, and never opens the DM's store. */
export async function exportFile({ input, format, out }: ExportJob): Promise<void> {
  const data = await readAsCampaign(input);
  if (format !== 'csv') throw new Refusal('bad-input', `Linstock cannot write ${format} yet.`);
  // The DM's own copy, which imports again with nothing lost.
  await saveWhole(out, writeArmory(data, 'dm'));
}
