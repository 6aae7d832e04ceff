import type { storesCalls } from '../../shared/contract/stores';
import { capital } from '../../shared/format';
import { amountText, itemName, lotText } from '../../shared/items';
import { sumOf } from '../../shared/lists';
import type { Item } from '../../shared/model/stores';
import { millipounds, pounds } from '../../shared/units';
import { horsesFor } from '../rules/figures';
import { addTo, countOf, setCount } from '../rules/stores/counts';
import { missing, specOf } from '../campaign/campaign';
import { done, type Draft } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { quote, requireCountable, requireHeld, stock, stockPlan } from '../campaign/stores/buying';
import { cast, castPlan, mix, mixPlan } from '../campaign/stores/making';
import { partyGuns } from '../campaign/stores/party';
import { suppliesOf } from '../campaign/stores/supply';
import { shotView, storesView } from '../campaign/stores/views';
import { pay } from '../campaign/treasury';

const PAGE = 10;

/** Turns so much of one item into another, and gives both lots in words. */
function convert(draft: Draft, from: Item, to: Item, amount: number, rate: number, field: string): [string, string] {
  const taken = pounds(millipounds(amount));
  requireHeld(draft.stores, from, taken, field);
  addTo(draft.stores, from, -taken);
  addTo(draft.stores, to, taken * rate);
  return [lotText(from, taken), lotText(to, taken * rate)];
}

export const storesHandlers: Handlers<typeof storesCalls> = {
  'stores.view': query(storesView),
  'stores.shot': query(shotView),
  'stores.gun': query((campaign, { id }) => suppliesOf(campaign, [campaign.guns.get(id)])[0] ?? missing('guns', id)),

  'stores.guns': query((campaign, { page: asked }) => {
    const guns = partyGuns(campaign);
    const pages = Math.max(1, Math.ceil(guns.length / PAGE));
    const page = Math.min(asked, pages - 1);
    const horses = sumOf(guns, (gun) => horsesFor(specOf(campaign, gun)));
    const rows = suppliesOf(campaign, guns.slice(page * PAGE, (page + 1) * PAGE));
    return { rows, page, pages, guns: guns.length, horses };
  }),

  'stores.quote': query(quote),

  'stores.buy': command((draft, { free, overrule, ...lot }) => {
    const { cp } = quote(draft, lot);
    const what = lotText(lot.item, lot.amount);
    pay(draft, free ? 0 : cp, { text: `${free ? 'Took in' : 'Bought'} ${what}.` }, overrule);
    addTo(draft.stores, lot.item, lot.amount);
    return done(`${free ? 'Take in' : 'Buy'} ${what}`);
  }),

  'stores.correct': command((draft, { item, amount, note }) => {
    requireCountable({ item, amount });
    const change = `from ${amountText(item, countOf(draft.stores, item))} to ${amountText(item, amount)}`;
    setCount(draft.stores, item, amount);
    draft.log({ text: `${itemName(item)}: corrected ${change}.`, secret: note.trim() || undefined });
    return done(`Correct the ${itemName(item).toLowerCase()}`);
  }),

  'stores.setPrice': command((draft, { ware, price }) => {
    if (price === undefined) Reflect.deleteProperty(draft.stores.localPrices, ware);
    else draft.stores.localPrices[ware] = price;
    return done(`Set the local price of ${ware === 'mold' ? 'a mold' : ware}`);
  }),

  'stores.stockPlan': query(stockPlan),
  'stores.stock': command(stock),

  'powder.mixPlan': query((campaign, input) => mixPlan(campaign, input.pounds)),
  'powder.mix': command(mix),

  'powder.wet': command((draft, { grade, pounds: lb }) => {
    const keg = { type: 'powder', grade } as const;
    const [wetted] = convert(draft, { ...keg, damp: false }, { ...keg, damp: true }, lb, 1, 'pounds');
    draft.log({ text: `${capital(wetted)} got damp.` });
    return done(`Wet ${wetted}`);
  }),

  'powder.burnWillow': command((draft, { cords }) => {
    const [willow, charcoal] = convert(
      draft,
      { type: 'good', good: 'willow' },
      { type: 'good', good: 'charcoal' },
      cords,
      draft.rules.magazine.charcoal.value,
      'cords',
    );
    draft.log({ text: `Burnt ${willow} to ${charcoal}.` });
    return done(`Burn ${willow}`);
  }),

  'shot.castPlan': query(castPlan),
  'shot.cast': command(cast),
};
