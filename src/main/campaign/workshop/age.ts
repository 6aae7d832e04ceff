import type { AgedGun, AgePreview, PastOrder } from '../../../shared/contract/ageing';
import { count, number } from '../../../shared/format';
import { GRADE, KEEPING, TRAIT } from '../../../shared/labels';
import type { Gun } from '../../../shared/model/gun';
import { Refusal } from '../../../shared/result';
import type { Stat } from '../../../shared/totals';
import { weaponKind } from '../../../shared/weapon-kinds';
import { aged, survivalInWords, type Aged } from '../../rules/ageing/age';
import { agoInWords, type Happening } from '../../rules/ageing/history';
import { compared } from '../../rules/building/compare';
import { rollsThatApply } from '../../rules/building/rolls';
import { Dice } from '../../rules/dice';
import { lookOf } from '../../rules/look';
import type { GunSpec } from '../../rules/gun-spec';
import { needsServicing } from '../../rules/service';
import { HOUSE, weakest } from '../../rules/sources';
import { riskStats, statsOf, worthStat } from '../../rules/stats';
import { gradeOf, shownWear } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';
import { handsOf } from '../holders';
import { fitGuns } from '../sifting';
import { mention } from '../../rules/mentions';
import { atOnce, each, type Steps } from '../../long-work';
import { fightOfGun } from '../running-fights';

const MOST_PREVIEWED = 12;

/** The guns draw on the same dice in turn, so a preview of the first few agrees with the whole. */
function ageAll(campaign: Campaign, ids: string[], order: PastOrder, own: Dice): Steps<Aged[]> {
  const dice = order.seed === undefined ? own : Dice.seeded(order.seed);
  const flawDice = order.flawSeed === undefined ? dice : Dice.seeded(order.flawSeed);
  return each(ids, (id) => aged(specOf(campaign, id), order, dice, flawDice));
}

function conditionStats(campaign: Campaign, spec: GunSpec): Stat[] {
  const { gun } = spec;
  const service = { key: 'count', label: 'Since service', text: count(gun.shotsSinceService, 'shot') };
  const risks = [
    ...(needsServicing(spec) ? [{ ...service, ...weakest([spec.rules.burst.safeShots]) }] : []),
    ...(gun.wrecked ? [] : riskStats(spec, handsOf(campaign, gun)).filter(({ text }) => text !== '0%')),
  ];
  return [
    { key: 'grade', label: 'Condition', text: gun.wrecked ? 'Wrecked' : GRADE[gradeOf(spec)], ...HOUSE },
    { key: 'wear', label: 'Wear', text: number(shownWear(spec.gun.wearParts)), ...HOUSE },
    worthStat(spec),
    ...(weaponKind(spec.pattern).engine ? [] : risks),
    ...statsOf(spec).filter(({ key }) => !gun.wrecked && (key === 'toHit' || key === 'range')),
  ];
}

function listed({ spec, flaw, burstAt }: Aged): AgedGun {
  const { id, name } = spec.gun;
  return { id, name, look: lookOf(spec), grade: gradeOf(spec), flaw, burstAt };
}

export function previewAge(campaign: Campaign, order: PastOrder & { ids: string[]; shownId?: string }): AgePreview {
  const { ids, leftOut } = ageable(campaign, order.ids);
  const all = atOnce(ageAll(campaign, ids.slice(0, MOST_PREVIEWED), order, Dice.seeded(0)));
  const shown = all.find(({ spec }) => spec.gun.id === order.shownId) ?? (all[0] as Aged);
  const { spec, past } = shown;
  return {
    count: ids.length,
    leftOut: leftOut.trim(),
    guns: all.map(listed),
    shown: listed(shown),
    patternName: spec.pattern.name,
    hasRolls: rollsThatApply(spec, true).length > 0,
    stats: compared(conditionStats(campaign, spec), conditionStats(campaign, specOf(campaign, spec.gun.id))),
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

/** Those of the guns that can be given a past, and a sentence on the rest. */
function ageable(campaign: Campaign, ids: string[]): { ids: string[]; leftOut: string } {
  const whyNot = ({ id, status }: Gun): string | null => {
    if (status === 'ordered') return 'has not been built yet, so it has no past';
    const fight = fightOfGun(campaign, id);
    return fight ? `is fighting in “${fight.name}”. End that fight first` : null;
  };
  const { guns, leftOut } = fitGuns(campaign, ids, whyNot, 'ids');
  return { ids: guns.map(({ id }) => id), leftOut };
}

/** Gives what became of each gun. The campaign's day stays where it is. */
export function* ageGuns(draft: Draft, ids: string[], order: PastOrder & { overrule?: boolean }): Steps<GunSpec[]> {
  return (yield* ageAll(draft, ageable(draft, ids).ids, order, draft.dice)).map((result) => {
    const { spec, past, flaw, burstAt, working } = result;
    const { id, name } = spec.gun;
    if (order.mode === 'survived' && result.survival.doomedAt && !order.overrule) {
      throw new Refusal('needs-overrule', `${name}: ${survivalInWords(result)}`);
    }
    if (past.days === 0 && past.shots === 0 && !flaw) return spec;
    draft.guns.put(spec.gun);
    writeHistory(draft, id, result.history);
    const secret = [
      `${mention({ id })} was aged ${count(order.years, 'year')} (${KEEPING[order.keeping].toLowerCase()}), to wear ${number(shownWear(spec.gun.wearParts))}.`,
      burstAt === null ? survivalInWords(result) : `It burst at shot ${number(burstAt)} of ${number(past.shots)}.`,
      ...(flaw ? [`It gained a hidden flaw: ${TRAIT[flaw].toLowerCase()}.`] : []),
    ].join(' ');
    draft.log({ text: '', secret, gunIds: [id], ...(working.totals.length > 0 && { workings: [working] }) });
    return spec;
  });
}
