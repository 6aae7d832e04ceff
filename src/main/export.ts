import { ALL_SECTIONS, type CardsOrder, type Order } from '../shared/contract/print';
import { usualSettings } from '../shared/model/printing';
import type { Audience } from '../shared/terms';
import { logReaderOf, type LogReader } from './campaign/log';
import { campaignOf } from './campaign/state';
import { writeArmory } from './exchange/outputs/csv-write';
import { saveWhole } from './exchange/disk';
import { readAsCampaign } from './exchange/read-file';
import { rpgCards } from './print/rpg-cards';
import type { ExportCommand } from './shell/command-line';
import { cardsOf, jobOf, notEmpty } from './calls/print-jobs';
import { copyFor } from './campaign/players/copy';
import type { Campaign } from './campaign/campaign';

export type ExportJob = Omit<ExportCommand, 'kind'> & Required<Pick<ExportCommand, 'paper'>>;

function armoryCards(audience: Audience): CardsOrder {
  return { kind: 'cards', subject: { of: 'armory' }, audience, stage: 'now', changedOnly: false };
}

const ORDERS = {
  cards: armoryCards('dm'),
  'player-cards': armoryCards('players'),
  reference: { kind: 'reference', sections: ALL_SECTIONS },
} satisfies Record<string, Order>;

async function contentsOf({ input, format, paper, ...switches }: ExportJob): Promise<string | Uint8Array> {
  const read = async (): Promise<[Campaign, LogReader]> => {
    const data = await readAsCampaign(input, switches, console.log);
    return [campaignOf(data), logReaderOf(data.log)];
  };
  const said = <Job extends { leftOut: string }>(job: Job): Job => {
    if (job.leftOut) console.log(job.leftOut);
    return job;
  };
  // The DM's own copy, which imports again with nothing lost.
  if (format === 'csv') return writeArmory(copyFor('dm', ...(await read())));
  if (format === 'rpg-cards') return rpgCards(said(await cardsOf(...(await read()), armoryCards('players'))).cards);
  const { toPdf } = await import('./print/press');
  return toPdf(async () => {
    const { document } = said(notEmpty(await jobOf(...(await read()), ORDERS[format])));
    return { document, settings: usualSettings(paper) };
  });
}

/** `linstock export`: converts one file to another, and never opens the DM's store. */
export async function exportFile(job: ExportJob): Promise<void> {
  await saveWhole(job.out, await contentsOf(job));
}
