import { ALL_SECTIONS, type CardsOrder, type Order } from '../shared/contract/print';
import type { CampaignData } from '../shared/model/campaign';
import { usualSettings } from '../shared/model/printing';
import { Refusal } from '../shared/result';
import type { Audience } from '../shared/terms';
import { logReaderOf } from './campaign/log';
import { campaignOf } from './campaign/state';
import { writeArmory } from './exchange/csv-write';
import { saveWhole } from './exchange/disk';
import { readAsCampaign } from './exchange/read-file';
import { deckOf } from './print/deck';
import { documentOf } from './print/documents';
import { rpgCards } from './print/rpg-cards';
import type { ExportCommand } from './shell/command-line';

export type ExportJob = Required<Omit<ExportCommand, 'kind'>>;

function armoryCards(audience: Audience): CardsOrder {
  return { kind: 'cards', subject: { of: 'armory' }, audience, changedOnly: false };
}

const ORDERS = {
  cards: armoryCards('dm'),
  'player-cards': armoryCards('players'),
  reference: { kind: 'reference', sections: ALL_SECTIONS },
} satisfies Record<string, Order>;

async function contentsOf({ input, format, paper }: ExportJob): Promise<string | Uint8Array> {
  const read = (): Promise<CampaignData> => readAsCampaign(input);
  // The DM's own copy, which imports again with nothing lost.
  if (format === 'csv') return writeArmory(await read(), 'dm');
  if (format === 'rpg-cards') {
    const data = await read();
    return rpgCards((await deckOf(campaignOf(data), logReaderOf(data.log), armoryCards('players'))).cards);
  }
  const { toPdf } = await import('./print/press');
  return toPdf(async () => {
    const data = await read();
    const { document, total } = await documentOf(campaignOf(data), logReaderOf(data.log), ORDERS[format]);
    if (total === 0) throw new Refusal('bad-input', 'The armory holds no guns, so there are no cards to print.');
    return { document, settings: usualSettings(paper) };
  });
}

/** `linstock export`: converts one file to another, and never opens the DM's store. */
export async function exportFile(job: ExportJob): Promise<void> {
  await saveWhole(job.out, await contentsOf(job));
}
