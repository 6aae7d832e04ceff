import type { Parsed } from '../../../shared/contract';
import type { MixPlan } from '../../../shared/contract/stores';
import { capital, list, weight } from '../../../shared/format';
import { lotText } from '../../../shared/items';
import { sumOf } from '../../../shared/lists';
import { INGREDIENTS, type Item } from '../../../shared/model/stores';
import { Refusal } from '../../../shared/result';
import { millipounds, pounds } from '../../../shared/units';
import { castingOf, type Casting } from '../../rules/stores/casting';
import { addTo, countOf } from '../../rules/stores/counts';
import { atLocalPrices, lotPrice } from '../../rules/stores/market';
import { ingredientsOf, mixable } from '../../rules/stores/powder';
import type { Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { pay } from '../treasury';
import { requireHeld } from './buying';

export function mixPlan(campaign: Campaign, lb: number): MixPlan & { lacking: string } {
  const { stores, rules } = campaign;
  const need = ingredientsOf(rules, millipounds(lb));
  const short = INGREDIENTS.filter((good) => need[good] > stores.goods[good]).map((good) => ({
    item: { type: 'good', good } as const,
    amount: pounds(need[good] - stores.goods[good]),
  }));
  const lacking = list(short.map(({ item, amount }) => lotText(item, amount)));
  const { most, scarce } = mixable(rules, stores);
  const enough = most > 0 ? `is scarce: there is enough for ${weight(pounds(most))} of powder` : 'has run out';
  return {
    parts: INGREDIENTS.map((ingredient) => ({
      ingredient,
      needLb: pounds(need[ingredient]),
      haveLb: pounds(stores.goods[ingredient]),
    })),
    lacking,
    shortage: short.length > 0 ? `${capital(scarce)} ${enough}. The stores lack ${lacking}.` : null,
    cp: sumOf(short, ({ item, amount }) => lotPrice(atLocalPrices(campaign), item, amount).cp),
  };
}

export function mix(draft: Draft, order: Parsed<'powder.mix'>): Done<null> {
  const { parts, shortage, lacking, cp } = mixPlan(draft, order.pounds);
  if (shortage && !order.buyLacking) throw new Refusal('not-allowed', shortage, 'pounds');
  const powder: Item = { type: 'powder', grade: order.grade, damp: false };
  const made = lotText(powder, order.pounds);
  pay(draft, cp, { text: shortage ? `Bought ${lacking}, and mixed ${made}.` : `Mixed ${made}.` }, order.overrule);
  for (const { ingredient, needLb, haveLb } of parts) {
    addTo(draft.stores, { type: 'good', good: ingredient }, -Math.min(needLb, haveLb));
  }
  addTo(draft.stores, powder, pounds(millipounds(order.pounds)));
  return done(`Mix ${made}`);
}

type CastOrder = Parsed<'shot.castPlan'>;

export function castPlan(campaign: Campaign, order: CastOrder): Casting & { text: string; moldCp: number | null } {
  const casting = castingOf(campaign.rules, order.boreIn, order.ballLb, order.leadLb, order.loose);
  if (casting.balls === 0) throw new Refusal('bad-input', 'That is too little lead for one ball.', 'leadLb');
  const mold: Item = { type: 'mold', boreIn: order.boreIn };
  return {
    ...casting,
    text: lotText({ type: 'balls', kind: 'lead', boreIn: casting.boreIn }, casting.balls),
    moldCp: countOf(campaign.stores, mold) > 0 ? null : lotPrice(atLocalPrices(campaign), mold, 1).cp,
  };
}

export function cast(draft: Draft, order: Parsed<'shot.cast'>): Done<null> {
  const { text, moldCp, balls, boreIn, lead } = castPlan(draft, order);
  requireHeld(draft.stores, { type: 'good', good: 'lead' }, pounds(lead), 'leadLb');
  const verb = moldCp === null ? 'Cast' : 'Bought a mold, and cast';
  pay(draft, moldCp ?? 0, { text: `${verb} ${text} from ${weight(pounds(lead))} of lead.` }, order.overrule);
  draft.stores.goods.lead -= lead;
  addTo(draft.stores, { type: 'mold', boreIn: order.boreIn }, 1);
  addTo(draft.stores, { type: 'balls', kind: 'lead', boreIn }, balls);
  return done(`Cast ${text}`);
}
