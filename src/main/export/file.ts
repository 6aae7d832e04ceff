import type { Audience } from '../../shared/terms';
import { writeArmory } from '../exchange/outputs/csv-write';
import { statLines } from '../exchange/outputs/stat-line';
import { saveWhole } from '../exchange/disk';
import { rpgCards } from '../print/rpg-cards';
import { statBlocks } from '../print/stat-block';
import { armoryCards, cardsOf, gunsIn, itemsIn, leftOutOfArmory } from '../calls/print-jobs';
import { copyFor, type CampaignCopy } from '../campaign/players/copy';
import type { ExportJob, PdfFormat } from './job';
import { readInput } from './read';

const STAT_LINES = { 'stats-adnd': 'adnd', 'stats-ose': 'ose', 'stats-dnd5e': 'dnd5e' } as const;
const FOUNDRY = { 'foundry-ose': 'ose', 'foundry-dnd5e': 'dnd5e' } as const;

function said<Job extends { leftOut: string }>(job: Job): Job {
  if (job.leftOut) console.log(job.leftOut);
  return job;
}

/** Converts one file to another, or to a folder. */
export async function exportFile(job: ExportJob & { format: Exclude<ExportJob['format'], PdfFormat> }): Promise<void> {
  const { format, out, audience } = job;
  const read = (): ReturnType<typeof readInput> => readInput(job, console.log);
  const order = armoryCards(audience ?? 'players');
  async function copy(reader: Audience): Promise<CampaignCopy> {
    const [campaign, log] = await read();
    const made = copyFor(reader, campaign, log);
    said({ leftOut: leftOutOfArmory(campaign, made) });
    return made;
  }
  switch (format) {
    case 'csv':
      // The DM's own copy, which imports again with nothing lost.
      return saveWhole(out, writeArmory(await copy(audience ?? 'dm')));
    case 'rpg-cards':
      return saveWhole(out, await rpgCards(said(await cardsOf(...(await read()), order)).cards));
    case 'stat-block':
    case 'stat-block-markdown':
      return saveWhole(out, statBlocks(said(await cardsOf(...(await read()), order)).cards, format !== 'stat-block'));
    case 'stats-adnd':
    case 'stats-ose':
    case 'stats-dnd5e':
      return saveWhole(
        out,
        await statLines(said(gunsIn(...(await read()), order)).guns, STAT_LINES[format], order.audience),
      );
    case 'foundry-ose':
    case 'foundry-dnd5e': {
      const { saveItems } = await import('../exchange/folders');
      return saveItems(out, said(itemsIn(...(await read()), order)), FOUNDRY[format], order.audience);
    }
    case 'notes': {
      const { saveNotes } = await import('../exchange/folders');
      return void (await saveNotes(out, await copy(order.audience)));
    }
  }
}
