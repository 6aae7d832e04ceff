import { createHash } from 'node:crypto';
import type { CardsOrder } from '../../shared/contract/print';
import { list } from '../../shared/format';
import { STAGE } from '../../shared/labels';
import { LIMITS, TOO_MANY } from '../../shared/limits';
import type { RowOf } from '../../shared/model/campaign';
import type { Card } from '../../shared/paper';
import { Refusal } from '../../shared/result';
import { drawnLook, type CampaignCopy, type GunCopy } from '../campaign/players/copy';
import type { KeyedGun } from '../exchange/outputs/gun-facts';
import { GREEN } from '../rules/bursting';
import { standardSpec } from '../rules/gun-spec';
import { each, inSteps } from '../long-work';
import { upTo } from './blocks';
import { blankCard, gunCard, patternCard } from './cards';

type Receipt = RowOf['printed'];

/** What a job is made from. */
export interface Sources {
  /** One campaign, or one for each stage of the cards that are asked for. */
  copies: [CampaignCopy, ...CampaignCopy[]];
  /** The digest of a card as it was last printed. */
  lastPrinted(id: string): string | undefined;
}

export interface Deck {
  /** It tells the versions apart, since it becomes a file's name. */
  title: string;
  cards: Card[];
  /** Of the whole order, where `cards` is only its beginning. */
  total: number;
  /** How many were left out for being as they were last printed. */
  unchanged: number;
  /** The rows that record these cards as printed. */
  receipts: () => Receipt[];
}

/** One card to be made. */
interface Wanted {
  copy: CampaignCopy;
  gunId: string;
}

interface Dealt extends Wanted {
  stage: GunCopy['stage'];
  card: Card;
}

async function deal(copies: CampaignCopy[], wanted: Wanted[]): Promise<Dealt[]> {
  const ids = (copy: CampaignCopy): string[] => wanted.flatMap((one) => (one.copy === copy ? one.gunId : []));
  const histories = await Promise.all(copies.map((copy) => copy.histories(ids(copy))));
  const cardFor = ({ copy, gunId }: Wanted): Dealt => {
    const gun = copy.gun(gunId);
    const card = gunCard(gun, histories[copies.indexOf(copy)]?.get(gunId) ?? [], copy.audience);
    return { copy, gunId, stage: gun.stage, card };
  };
  return inSteps(each(wanted, cardFor));
}

/** Each stage has its own record, so a card that was printed ahead of time is not printed again. */
const receiptId = ({ copy, gunId }: Wanted): string =>
  `${gunId}/${copy.audience === 'dm' ? 'dm' : copy.stageOf(gunId)}`;

/**
 * It is of the card and not of the gun, so a player's card does not change when a secret does. Nor does it when "2 years
 * ago" becomes 3.
 */
function digestOf(card: Card): string {
  const back = card.back.map((block) => (block.type === 'text' && block.spare ? block.text : block));
  return createHash('sha256')
    .update(JSON.stringify({ ...card, back }))
    .digest('base64url');
}

function withinLimit(cards: number): number {
  if (cards > LIMITS.cards) throw new Refusal('limit', `${TOO_MANY.cards} Choose fewer guns.`);
  return cards;
}

/** Each gun that the reader knows of, once for each stage that it has in the copies. */
function wantedOf(
  copies: Sources['copies'],
  subject: Exclude<CardsOrder['subject'], { of: 'patterns' | 'blank' }>,
): Wanted[] {
  const [first] = copies;
  const ids =
    subject.of === 'armory'
      ? first.gunIds('held')
      : subject.of === 'guns'
        ? subject.ids.filter((id) => first.stageOf(id) !== 'unknown')
        : first.battery(subject.id).guns.map(({ gun }) => gun.id);
  const wanted = ids.flatMap((gunId) => copies.map((copy) => ({ copy, gunId })));
  return [...new Map(wanted.map((one) => [receiptId(one), one])).values()];
}

/** One gun's cards go by its name. The players' Known card is the usual one, and says no more. */
function titleOf({ name, audience }: CampaignCopy, { stage }: CardsOrder, wanted: Wanted[], dealt: Dealt[]): string {
  const oneGun = new Set(wanted.map(({ gunId }) => gunId)).size === 1;
  const stages = oneGun
    ? dealt.map((one) => one.stage)
    : stage === 'now'
      ? []
      : stage === 'all'
        ? (['seen', 'tried', 'known'] as const)
        : [stage];
  const usual = oneGun && stages.join() === 'known';
  const version = audience === 'dm' ? 'DM' : usual ? '' : list(stages.map((one) => STAGE[one]));
  return ((oneGun && dealt[0]?.card.title) || `${name} cards`) + (version && ` (${version})`);
}

/** The guns of an order themselves, for what is not a card. */
export function gunsOf({ copies }: Sources, { subject }: CardsOrder): KeyedGun[] {
  const [first] = copies;
  if (subject.of === 'blank') return [];
  if (subject.of === 'patterns') {
    return subject.ids.map((id) => {
      const spec = standardSpec(first.pattern(id), first.rules);
      const glimpse = { id, name: spec.pattern.name, status: spec.gun.status, look: drawnLook(spec) };
      return { key: `${first.name}\n${id}`, gun: { ...glimpse, stage: 'known', spec, hands: GREEN, holder: '' } };
    });
  }
  return wantedOf(copies, subject).map(({ copy, gunId }) => ({
    key: copy.keyOf(gunId) + (copies.length > 1 ? copy.stageOf(gunId) : ''),
    gun: copy.gun(gunId),
  }));
}

/** The cards of an order, or the first `most` of them. */
export async function deckOf({ copies, lastPrinted }: Sources, order: CardsOrder, most = Infinity): Promise<Deck> {
  const { subject, changedOnly } = order;
  const [copy] = copies;
  if (subject.of === 'blank' || subject.of === 'patterns') {
    const total = withinLimit(subject.of === 'blank' ? subject.count : subject.ids.length);
    const cards =
      subject.of === 'blank'
        ? upTo(Math.min(most, total)).map(() => blankCard(copy.rules))
        : subject.ids.slice(0, most).map((id) => patternCard(copy.pattern(id), copy.rules));
    const title =
      (total === 1 && cards[0]?.title) || `${copy.name} ${subject.of === 'blank' ? 'blank' : 'pattern'} cards`;
    return { title, cards, total, unchanged: 0, receipts: () => [] };
  }

  const all = wantedOf(copies, subject);
  const compared = changedOnly ? all.filter((one) => lastPrinted(receiptId(one))) : [];
  withinLimit(all.length - compared.length);
  const now = await deal(copies, compared);
  const same = new Set(now.filter((one) => digestOf(one.card) === lastPrinted(receiptId(one))).map(receiptId));

  const wanted = all.filter((one) => !same.has(receiptId(one)));
  const total = withinLimit(wanted.length);
  const dealt = await deal(copies, wanted.slice(0, most));
  return {
    title: titleOf(copy, order, wanted, dealt),
    cards: dealt.map(({ card }) => card),
    total,
    unchanged: same.size,
    receipts: () => dealt.map((one) => ({ id: receiptId(one), digest: digestOf(one.card) })),
  };
}
