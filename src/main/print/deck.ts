import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { CardsOrder, Subject } from '../../shared/contract/print';
import { LIMITS, TOO_MANY } from '../../shared/limits';
import type { RowOf } from '../../shared/model/campaign';
import type { Gun } from '../../shared/model/gun';
import type { LogEntry } from '../../shared/model/log';
import type { Card } from '../../shared/paper';
import { Refusal } from '../../shared/result';
import type { Audience } from '../../shared/terms';
import { heldGuns, type Campaign } from '../campaign/campaign';
import { TAG, type LogReader } from '../campaign/log';
import { upTo } from './blocks';
import { blankCard, gunCard, patternCard } from './cards';

const CARDS_A_BREATH = 25;

export interface Deck {
  cards: Card[];
  /** Of the whole order, where `cards` is only its beginning. */
  total: number;
  /** The rows that record these cards as printed. */
  receipts: () => RowOf['printed'][];
}

function gunsOf(campaign: Campaign, subject: Exclude<Subject, { of: 'patterns' | 'blank' }>): Gun[] {
  if (subject.of === 'armory') return heldGuns(campaign);
  const ids = subject.of === 'guns' ? subject.ids : campaign.batteries.get(subject.id).posts.map((post) => post.gunId);
  return ids.map((id) => campaign.guns.get(id));
}

async function notableHistories(guns: Gun[], log: LogReader): Promise<Map<string, LogEntry[]>> {
  const histories = new Map(guns.map((gun): [string, LogEntry[]] => [gun.id, []]));
  for (const entry of guns.length > 0 ? await log({ tags: guns.map((gun) => TAG.notable(gun.id)) }) : []) {
    for (const id of entry.gunIds ?? []) histories.get(id)?.push(entry);
  }
  return histories;
}

/** Pauses now and then, so that a large deck does not hold up the window's other calls. */
async function deal(
  campaign: Campaign,
  log: LogReader,
  guns: Gun[],
  audience: Audience,
): Promise<{ gun: Gun; card: Card }[]> {
  const histories = await notableHistories(guns, log);
  const dealt = [];
  for (const gun of guns) {
    dealt.push({ gun, card: gunCard(campaign, gun, histories.get(gun.id) ?? [], audience) });
    if (dealt.length % CARDS_A_BREATH === 0) await setImmediate();
  }
  return dealt;
}

const receiptId = (gun: Gun, audience: Audience): string => `${gun.id}/${audience}`;

/** It is of the card and not of the gun, so a player's card does not change when a secret does. */
const digestOf = (card: Card): string => createHash('sha256').update(JSON.stringify(card)).digest('base64url');

function withinLimit(cards: number): number {
  if (cards > LIMITS.cards) throw new Refusal('limit', `${TOO_MANY.cards} Choose fewer guns.`);
  return cards;
}

/** The cards of an order, or the first `most` of them. */
export async function deckOf(campaign: Campaign, log: LogReader, order: CardsOrder, most = Infinity): Promise<Deck> {
  const { subject, audience, changedOnly } = order;
  if (subject.of === 'blank') {
    const card = blankCard(campaign.rules);
    return { cards: upTo(Math.min(most, subject.count)).map(() => card), total: subject.count, receipts: () => [] };
  }
  if (subject.of === 'patterns') {
    const total = withinLimit(subject.ids.length);
    const cards = subject.ids.slice(0, most).map((id) => patternCard(campaign.patterns.get(id), campaign.rules));
    return { cards, total, receipts: () => [] };
  }

  const all = gunsOf(campaign, subject);
  if (!changedOnly) withinLimit(all.length);
  const lastDigest = (gun: Gun): string | undefined => campaign.printed.find(receiptId(gun, audience))?.digest;
  const compared = changedOnly ? all.filter(lastDigest) : [];
  withinLimit(all.length - compared.length);
  const now = await deal(campaign, log, compared, audience);
  const same = new Set(now.filter(({ gun, card }) => digestOf(card) === lastDigest(gun)).map(({ gun }) => gun));

  const wanted = all.filter((gun) => !same.has(gun));
  const total = withinLimit(wanted.length);
  const dealt = await deal(campaign, log, wanted.slice(0, most), audience);
  return {
    cards: dealt.map(({ card }) => card),
    total,
    receipts: () => dealt.map(({ gun, card }) => ({ id: receiptId(gun, audience), digest: digestOf(card) })),
  };
}
