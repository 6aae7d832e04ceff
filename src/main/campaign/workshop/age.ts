import type { AgedGun, AgePreview, PastOrder } from '../../../shared/contract/ageing';
import { coin, count, number } from '../../../shared/format';
import { GRADE, KEEPING, TRAIT } from '../../../shared/labels';
import { Refusal } from '../../../shared/result';
import type { Stat } from '../../../shared/totals';
import { nearest } from '../../../shared/units';
import { aged, survivalInWords, type Aged } from '../../rules/ageing/age';
import { agoInWords, type Happening } from '../../rules/ageing/history';
import { compared } from '../../rules/building/compare';
import { rollsThatApply } from '../../rules/building/rolls';
import { Dice } from '../../rules/dice';
import { lookOf } from '../../rules/look';
import type { Piece } from '../../rules/piece';
import { worthOf } from '../../rules/prices';
import { HOUSE } from '../../rules/sources';
import { riskStats, statsOf, weakest } from '../../rules/stats';
import { gradeOf, wearOf } from '../../rules/wear';
import { fightOfGun } from '../batteries/posts';
import { pieceOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { handsOf } from '../holders';

const MOST_PREVIEWED = 12;

/** The guns draw on the same dice in turn, so a preview of the first few agrees with the whole. */
function ageAll(campaign: Campaign, ids: string[], order: PastOrder, own: Dice): Aged[] {
  const dice = order.seed === undefined ? own : Dice.seeded(order.seed);
  const flawDice = order.flawSeed === undefined ? dice : Dice.seeded(order.flawSeed);
  return ids.map((id) => aged(pieceOf(campaign, id), order, dice, flawDice));
}

/** Rounded down, so that the figure never reads as a grade that the gun has not reached. */
const shownWear = ({ gun }: Piece): number => Math.floor(nearest(wearOf(gun), 1e6) * 10 + 1e-6) / 10;

function conditionStats(campaign: Campaign, piece: Piece): Stat[] {
  const worth = worthOf(piece);
  const { gun } = piece;
  return [
    { key: 'grade', label: 'Grade', text: gun.wrecked ? 'Wrecked' : GRADE[gradeOf(piece)], ...HOUSE },
    { key: 'wear', label: 'Wear', text: number(shownWear(piece)), ...HOUSE },
    { key: 'worth', label: 'Value', text: coin(worth.cp), terms: worth.terms, ...weakest(worth.terms) },
    {
      key: 'count',
      label: 'Since service',
      text: count(gun.shotsSinceService, 'shot'),
      ...weakest([piece.rules.burst.safeShots]),
    },
    ...(gun.wrecked ? [] : riskStats(piece, handsOf(campaign, gun))),
    ...statsOf(piece).filter(({ key }) => !gun.wrecked && (key === 'toHit' || key === 'range')),
  ];
}

function listed({ piece, flaw, burstAt }: Aged): AgedGun {
  const { id, name } = piece.gun;
  return { id, name, look: lookOf(piece), wear: shownWear(piece), grade: gradeOf(piece), flaw, burstAt };
}

export function previewAge(campaign: Campaign, order: PastOrder & { ids: string[]; shownId?: string }): AgePreview {
  const all = ageAll(campaign, [...new Set(order.ids)].slice(0, MOST_PREVIEWED), order, Dice.seeded(0));
  const shown = all.find(({ piece }) => piece.gun.id === order.shownId) ?? (all[0] as Aged);
  const { piece, past } = shown;
  return {
    guns: all.map(listed),
    shown: listed(shown),
    patternName: piece.pattern.name,
    hasRolls: rollsThatApply(piece, true).length > 0,
    stats: compared(conditionStats(campaign, piece), conditionStats(campaign, pieceOf(campaign, piece.gun.id))),
    shots: past.shots,
    serviceEvery: campaign.rules.burst.safeShots.value,
    survival: survivalInWords(shown),
    impossible: shown.survival.doomedAt !== null,
    flawPercent: shown.flawPercent,
    flawFace: shown.working.dice.find(({ purpose }) => purpose === 'flaw')?.face,
    possibleFlaws: shown.openFlaws,
    history: shown.history.map(({ day, text }) => ({
      when: agoInWords(campaign.header.day - day, campaign.rules),
      text,
    })),
  };
}

export function writeHistory(draft: Draft, gunId: string, history: Happening[]): void {
  for (const { day, text } of history) draft.log({ day, text, gunIds: [gunId], notable: true, backstory: true });
}

function requireAgeable(draft: Draft, id: string): void {
  const { name, status } = draft.guns.get(id);
  if (status === 'ordered') throw new Refusal('not-allowed', `${name} has not been built yet, so it has no past.`);
  const fight = fightOfGun(draft, id);
  if (fight) throw new Refusal('not-allowed', `${name} is fighting in “${fight.name}”. End that fight first.`);
}

/** Gives what became of each gun. The campaign's day stays where it is. */
export function ageGuns(draft: Draft, ids: string[], order: PastOrder & { overrule?: boolean }): Piece[] {
  for (const id of ids) requireAgeable(draft, id);
  return ageAll(draft, [...new Set(ids)], order, draft.dice).map((result) => {
    const { piece, past, flaw, burstAt, working } = result;
    const { id, name } = piece.gun;
    if (order.mode === 'survived' && result.survival.doomedAt && !order.overrule) {
      throw new Refusal('needs-overrule', `${name}: ${survivalInWords(result)}`);
    }
    if (past.days === 0 && past.shots === 0 && !flaw) return piece;
    draft.guns.put(piece.gun);
    writeHistory(draft, id, result.history);
    const secret = [
      `${name} was aged ${count(order.years, 'year')} (${KEEPING[order.keeping].toLowerCase()}), to wear ${number(shownWear(piece))}.`,
      burstAt === null ? survivalInWords(result) : `It burst at shot ${number(burstAt)} of ${number(past.shots)}.`,
      ...(flaw ? [`It gained a hidden flaw: ${TRAIT[flaw].toLowerCase()}.`] : []),
    ].join(' ');
    draft.log({ text: '', secret, gunIds: [id], ...(working.totals.length > 0 && { workings: [working] }) });
    return piece;
  });
}
