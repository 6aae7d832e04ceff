import type { CardsOrder, Order } from '../../shared/contract/print';
import { count } from '../../shared/format';
import type { Gun } from '../../shared/model/gun';
import { Refusal } from '../../shared/result';
import { STAGES, type Audience, type Stage } from '../../shared/terms';
import { armoryGuns, heldGuns, type Campaign } from '../campaign/campaign';
import type { LogReader } from '../campaign/log';
import { platformOf } from '../campaign/platforms/platforms';
import { copyFor, everyKey, playersCopy, type CampaignCopy } from '../campaign/players/copy';
import type { Items } from '../exchange/folders';
import type { KeyedGun } from '../exchange/outputs/gun-facts';
import { gunsOf, type Sources } from '../print/deck';
import { documentOf, type Made } from '../print/documents';
import type { Card } from '../../shared/paper';
import { doing } from '../long-work';

// Between the DM's campaign and the print shop, which is handed only its reader's copy.

/** A chosen gun is taken to be at the stage, ahead of time. No other gun is taken past its own. */
function copyAt(campaign: Campaign, log: LogReader, { subject }: CardsOrder, stage: Stage): CampaignCopy {
  const chosen = new Set(subject.of === 'guns' ? subject.ids : []);
  const past = (gun: Gun): boolean => subject.of !== 'guns' && STAGES.indexOf(gun.stage) > STAGES.indexOf(stage);
  return playersCopy(campaign, log, (gun) => (chosen.has(gun.id) || past(gun) ? stage : gun.stage));
}

function sourcesOf(campaign: Campaign, log: LogReader, order: Order): Sources {
  const lastPrinted: Sources['lastPrinted'] = (id) => campaign.printed.find(id)?.digest;
  // The reference sheet and the alignment sheet are the DM's own.
  const audience = 'audience' in order ? order.audience : 'dm';
  if (order.kind !== 'cards' || audience === 'dm' || order.stage === 'now') {
    return { lastPrinted, copies: [copyFor(audience, campaign, log)] };
  }
  const at = (stage: Stage): CampaignCopy => copyAt(campaign, log, order, stage);
  return { lastPrinted, copies: order.stage === 'all' ? [at('seen'), at('tried'), at('known')] : [at(order.stage)] };
}

/** The guns that an order covers, whether or not its reader knows of them. */
function gunIdsOf(campaign: Campaign, order: Order): string[] {
  const inBattery = (id: string): string[] => campaign.batteries.get(id).posts.map(({ gunId }) => gunId);
  if (order.kind === 'record') return inBattery(order.batteryId);
  if (order.kind === 'platform') return platformOf(campaign, order.id).mounts.map(({ gunId }) => gunId);
  const subject = order.kind === 'cards' ? order.subject : order.kind === 'roster' ? ({ of: 'armory' } as const) : null;
  if (subject?.of === 'armory') return heldGuns(campaign).map(({ id }) => id);
  return subject?.of === 'battery' ? inBattery(subject.id) : subject?.of === 'guns' ? subject.ids : [];
}

export type PrintJob = Made & { leftOut: string };

function leftOutOf(copy: CampaignCopy, gunIds: string[], unchanged = 0): string {
  const unknown = gunIds.filter((id) => copy.stageOf(id) === 'unknown').length;
  const reasons = [
    unknown > 0 && `${count(unknown, 'gun')} that the players know nothing of`,
    unchanged > 0 && `${count(unchanged, 'card')} unchanged since last printed`,
  ].filter(Boolean);
  return reasons.length > 0 ? `Left out: ${reasons.join(', and ')}.` : '';
}

export async function jobOf(campaign: Campaign, log: LogReader, order: Order, most?: number): Promise<PrintJob> {
  const sources = sourcesOf(campaign, log, order);
  const made = await documentOf(sources, order, most);
  return { ...made, leftOut: leftOutOf(sources.copies[0], gunIdsOf(campaign, order), made.unchanged) };
}

/** For the ways out that take guns, and no cards. */
export function gunsIn(campaign: Campaign, log: LogReader, order: CardsOrder): { guns: KeyedGun[]; leftOut: string } {
  const sources = sourcesOf(campaign, log, order);
  const [guns, leftOut] = [gunsOf(sources, order), leftOutOf(sources.copies[0], gunIdsOf(campaign, order))];
  if (guns.length === 0)
    throw new Refusal('bad-input', `There is nothing to export. ${leftOut || 'No gun is chosen.'}`);
  return { guns, leftOut };
}

/** For a folder. The guns as they stand may be none at all, since hidden and deleted ones still have to be taken out of it. */
export function itemsIn(campaign: Campaign, log: LogReader, order: CardsOrder): Items {
  const ofPatterns = order.subject.of === 'patterns';
  const untidied = { campaign: campaign.header.name, ofPatterns, known: [], hidden: [], existing: null };
  if (order.audience !== 'dm' && order.stage !== 'now') return { ...untidied, ...gunsIn(campaign, log, order) };
  const sources = sourcesOf(campaign, log, order);
  const [copy] = sources.copies;
  const existing = everyKey(campaign).flatMap((key) => [key, ...STAGES.map((stage) => key + stage)]);
  const items = {
    ...untidied,
    existing,
    guns: gunsOf(sources, order),
    leftOut: leftOutOf(copy, gunIdsOf(campaign, order)),
  };
  if (order.audience === 'dm') return items;
  const ids = new Map(copy.gunIds('all').map((id) => [copy.keyOf(id), id]));
  const hidden = everyKey(campaign).flatMap((key) => {
    const id = ids.get(key);
    // A gun that was exported at every stage has a file for each.
    const ahead = STAGES.slice(STAGES.indexOf(id ? copy.stageOf(id) : 'unknown') + 1).map((stage) => key + stage);
    return id ? ahead : [key, ...ahead];
  });
  const known = [...ids].map(([key, id]) => ({ key, gun: () => copy.gun(id) }));
  return { ...items, known, hidden };
}

export function notEmpty(job: PrintJob): PrintJob {
  if (job.total > 0) return job;
  throw new Refusal('bad-input', `There is nothing to print. ${job.leftOut || 'No gun or section is chosen.'}`);
}

/** For the ways out that take cards and no other document. */
export async function cardsOf(
  campaign: Campaign,
  log: LogReader,
  order: CardsOrder,
): Promise<{ title: string; cards: Card[]; leftOut: string }> {
  doing('Making the cards');
  const { document, leftOut } = notEmpty(await jobOf(campaign, log, order));
  return { title: document.title, cards: document.kind === 'cards' ? document.cards : [], leftOut };
}

export const armoryCards = (audience: Audience): CardsOrder => ({
  kind: 'cards',
  subject: { of: 'armory' },
  audience,
  stage: 'now',
  changedOnly: false,
});

/** What the DM is told of an export of the whole armory, which has sold and lost guns too. */
export function leftOutOfArmory(campaign: Campaign, copy: CampaignCopy): string {
  return leftOutOf(
    copy,
    armoryGuns(campaign).map(({ id }) => id),
  );
}
