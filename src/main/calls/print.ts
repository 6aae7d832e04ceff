import type { CardsOrder, Order, printCalls } from '../../shared/contract/print';
import type { PaperDocument } from '../../shared/paper';
import { Refusal } from '../../shared/result';
import type { Desktop } from '../desktop';
import { saveAs } from '../exchange/dialogs';
import { deckOf, type Deck } from '../print/deck';
import { documentOf, notEmpty } from '../print/documents';
import { cancelPrinting, saveDocument, sendDocument, settingsOf } from '../print/output';
import { rpgCards } from '../print/rpg-cards';
import { statBlocks } from '../print/stat-block';
import { query, task, type Context, type Handlers } from './handler';

/** Whole pages of every size of card. */
const MOST_PREVIEWED = 108;

/** The cards count as printed only once they have gone out, and only in the campaign that they came from. */
async function print<Value>(
  { library, desktop }: Context,
  order: Order,
  send: (desktop: Desktop, document: PaperDocument) => Promise<Value>,
): Promise<Value> {
  const campaignId = library.current?.id;
  const { document, receipts } = notEmpty(await documentOf(library.campaign, library.log, order));
  const value = await send(desktop, document);
  await library.write(async (session) => {
    if (session.id === campaignId) await session.note((draft) => receipts().forEach((row) => draft.printed.put(row)));
  });
  return value;
}

async function deal({ library }: Context, order: CardsOrder): Promise<Deck> {
  return notEmpty(await deckOf(library.campaign, library.log, order));
}

export const printHandlers: Handlers<typeof printCalls> = {
  'print.settings': task(({ desktop }) => settingsOf(desktop)),

  'print.remember': task(({ desktop }, settings) => {
    desktop.keepPrintSettings(settings);
    return null;
  }),

  'print.preview': query(async (campaign, { order }, log) => {
    const { document, total, shown } = await documentOf(campaign, log, order, MOST_PREVIEWED);
    return { document, total, shown };
  }),

  'print.pdf': task((context, { order }) => print(context, order, saveDocument)),

  'print.send': task((context, { order }) => print(context, order, sendDocument).then(() => null)),

  'print.cancel': task(() => {
    cancelPrinting();
    return null;
  }),

  'print.png': task(async (context, { order }) => {
    const [card, another] = (await deal(context, order)).cards;
    if (!card || another) throw new Refusal('bad-input', 'A picture is of one card. Choose one gun.');
    return saveDocument(context.desktop, { kind: 'picture', title: card.title, card });
  }),

  'print.rpgCards': task(async (context, { order }) => {
    const { cards } = await deal(context, order);
    const name = `${context.library.campaign.header.name} rpg-cards`;
    const filter = { name: 'JSON', extensions: ['json'] };
    return saveAs(context.desktop, { title: 'Save as JSON', name, filter }, () => rpgCards(cards));
  }),

  'print.statBlock': task(async (context, { order, markdown }) => {
    const text = statBlocks((await deal(context, order)).cards, markdown);
    context.desktop.copyText(text);
    return { text };
  }),
};
