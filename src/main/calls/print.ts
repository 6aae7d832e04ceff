import type { Order, printCalls } from '../../shared/contract/print';
import type { PaperDocument } from '../../shared/paper';
import { Refusal } from '../../shared/result';
import type { Desktop } from '../desktop';
import { saveAs } from '../exchange/dialogs';
import { printers, saveDocument, sendDocument, settingsOf } from '../print/output';
import { rpgCards } from '../print/rpg-cards';
import { statBlocks } from '../print/stat-block';
import { doing } from '../long-work';
import { query, task, type Context, type Handlers } from './handler';
import { cardsOf, jobOf, notEmpty } from './print-jobs';

/** Whole pages of every size of card. */
const MOST_PREVIEWED = 108;

/** The cards count as printed only once they have gone out, and only in the campaign that they came from. */
async function print<Value>(
  { library, desktop }: Context,
  order: Order,
  send: (desktop: Desktop, document: PaperDocument) => Promise<Value>,
): Promise<Value & { leftOut: string }> {
  const campaignId = library.current?.id;
  doing('Making the pages');
  const { document, receipts, leftOut } = notEmpty(await jobOf(library.campaign, library.log, order));
  const value = await send(desktop, document);
  await library.write(async (session) => {
    if (session.id === campaignId) await session.note((draft) => receipts().forEach((row) => draft.printed.put(row)));
  });
  return { ...value, leftOut };
}

export const printHandlers: Handlers<typeof printCalls> = {
  'print.settings': task(({ desktop }) => settingsOf(desktop)),

  'print.remember': task(({ desktop }, settings) => {
    desktop.keepPrintSettings(settings);
    return null;
  }),

  'print.preview': query(async (campaign, { order }, log) => {
    const { document, total, shown, leftOut } = await jobOf(campaign, log, order, MOST_PREVIEWED);
    return { document, total, shown, leftOut };
  }),

  'print.pdf': task((context, { order }) => print(context, order, saveDocument)),

  'print.printers': task(printers),

  'print.send': task(async (context, { order, ...run }) => {
    await print(context, order, (desktop, document) => sendDocument(desktop, document, run));
    return null;
  }),

  'print.png': task(async ({ library, desktop }, { order }) => {
    const { title, cards } = await cardsOf(library.campaign, library.log, order);
    const [card, another] = cards;
    if (!card || another) throw new Refusal('bad-input', 'A picture is of one card. Choose one gun, at one stage.');
    return saveDocument(desktop, { kind: 'picture', title, card });
  }),

  'print.rpgCards': task(async ({ library, desktop }, { order }) => {
    const { title, cards, leftOut } = await cardsOf(library.campaign, library.log, order);
    const filter = { name: 'JSON', extensions: ['json'] };
    const file = { title: 'Save as JSON', name: `${title} for rpg-cards`, filter };
    return { ...(await saveAs(desktop, file, () => rpgCards(cards))), leftOut };
  }),

  'print.statBlock': task(async ({ library, desktop }, { order, markdown }) => {
    const { cards, leftOut } = await cardsOf(library.campaign, library.log, order);
    const text = statBlocks(cards, markdown);
    desktop.copyText(text);
    return { text, leftOut };
  }),
};
