import type { BuildOrder, BuildPreview, RollName, Rolls } from '../../../shared/contract/building';
import { coin, number } from '../../../shared/format';
import { CHOICE, optionLabel } from '../../../shared/labels';
import type { Gun } from '../../../shared/model/gun';
import type { Die } from '../../../shared/model/log';
import type { Smith } from '../../../shared/model/smith';
import { Refusal } from '../../../shared/result';
import { CHOICE_NAMES } from '../../../shared/terms';
import { LEADING_FIGURES, type Stat } from '../../../shared/totals';
import { gold } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import { effectsInWords, fitChoices, optionsFor } from '../../rules/building/choices';
import { compared } from '../../rules/building/compare';
import { batchPrice, buildDays } from '../../rules/building/cost';
import { applyRolls, fitRolls, ROLL_NAMES, rollOne, rollsThatApply } from '../../rules/building/rolls';
import { EXPERIENCED, GREEN } from '../../rules/bursting';
import { Dice } from '../../rules/dice';
import { boreOf } from '../../rules/figures';
import { lookOf } from '../../rules/look';
import { whyNotOffered } from '../../rules/patterns/catalog';
import { standardSpec, type GunSpec } from '../../rules/gun-spec';
import { DM } from '../../rules/sources';
import { riskStats, statsToShow } from '../../rules/stats';
import type { Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { requireRoom } from '../room';
import { powderLimit } from '../fights/discharge';
import { addGuns, gunsNamed, newNames } from '../new-guns';
import { stockOutfit } from '../outfit';
import { backlogOf, hiredSmith } from '../smiths/queues';
import { pay } from '../treasury';
import { requirePossible, rollsView } from './rolls';
import { mention } from '../../rules/mentions';

interface BuildPlan {
  /** The gun as chosen, before any roll, at this order's market. */
  spec: GunSpec;
  smith: Smith | null;
  names: RollName[];
  set: Partial<Rolls>;
  /** Gives the batch's next gun its looks and its rolls. */
  finish(gun: Gun): Die[];
}

export function planOf(campaign: Campaign, order: BuildOrder): BuildPlan {
  const pattern = campaign.patterns.get(order.patternId);
  const smith = order.smithId === null ? null : hiredSmith(campaign, order.smithId);
  const { limits } = campaign.rules;
  const own = order.market === undefined || order.market === limits.market.value;
  const market = own ? limits.market : { ...limits.market, ...DM, value: order.market ?? 1 };
  const { alias, mark, motto } = order;
  const { skill: makerSkill, standardCalibers: standardCaliber } = smith ?? order;
  const making = { maker: order.maker || (smith?.name ?? ''), makerSkill, standardCaliber };
  const spec = standardSpec(
    pattern,
    { ...campaign.rules, limits: { ...limits, market } },
    { alias, mark, motto, ...making, choices: fitChoices(pattern, order.choices) },
  );
  const names = rollsThatApply(spec, order.individual);
  const set = fitRolls(spec, names, order.set);
  const looks = Dice.seeded(order.seed);
  const dice = names.map(
    (name) => [name, Dice.seeded(order.seeds[name] ?? order.seed + 1 + ROLL_NAMES.indexOf(name))] as const,
  );
  const finish = (gun: Gun): Die[] => {
    gun.seed = looks.drawingSeed();
    for (const [name, own] of dice) applyRolls(gun, { [name]: set[name] ?? rollOne(name, { ...spec, gun }, own) });
    return dice.flatMap(([, own]) => own.rolled.splice(0));
  };
  return { spec, smith, names, set, finish };
}

/** A new gun has no crew yet, so its risk is given for both kinds. */
function figuresOf(spec: GunSpec): Stat[] {
  if (weaponKind(spec.pattern).engine) return statsToShow(spec);
  const [[burst, misfire], [practised]] = [riskStats(spec, GREEN), riskStats(spec, EXPERIENCED)];
  const aside = practised.text === burst.text ? undefined : `${practised.text} experienced`;
  const risks = [{ ...burst, aside }, misfire].filter(({ text }) => text !== '0%');
  return statsToShow(spec).toSpliced(LEADING_FIGURES.length, 0, ...risks);
}

export function previewBuild(campaign: Campaign, order: BuildOrder): BuildPreview {
  requireRoom(campaign, order.count);
  const { spec: chosen, smith, names, set, finish } = planOf(campaign, order);
  const { pattern, rules } = chosen;
  const [name = ''] = newNames(campaign, pattern, order.count, { name: order.name });
  const gun = { ...chosen.gun, name };
  const dice = finish(gun);
  const spec = { ...chosen, gun };
  const standard = standardSpec(pattern, rules);
  const days = buildDays(spec);
  const wait = smith ? backlogOf(campaign, smith.id) + days.value * order.count : days.value;
  return {
    fitted: { choices: gun.choices, set },
    offered: CHOICE_NAMES.map((name) => ({
      name,
      options: optionsFor(pattern, name, gun.choices.metal).map((value) => ({
        value,
        effects: effectsInWords(rules, name, value),
      })),
    })).filter(({ options }) => options.length > 1),
    notOffered: whyNotOffered(pattern, rules),
    inert: weaponKind(spec.pattern).burnsPowder ? powderLimit(campaign) : null,
    patternName: pattern.name,
    canBeIndividual: rollsThatApply(spec, true).length > 0,
    gun,
    look: lookOf(spec),
    stats: compared(figuresOf(spec), figuresOf(standard)),
    rolls: rollsView(spec, names),
    dice,
    oddBore: boreOf(spec).value !== boreOf(standard).value,
    market: rules.limits.market.value,
    bill: batchPrice(spec, order.count, !!smith && order.how === 'commission'),
    days,
    arrivesDay: campaign.header.day + wait,
  };
}

function requireSense({ spec, smith }: BuildPlan, order: BuildOrder): void {
  for (const name of CHOICE_NAMES) {
    const option = order.choices[name];
    if (!option || option === spec.gun.choices[name]) continue;
    throw new Refusal(
      'bad-input',
      `${CHOICE[name]}: “${optionLabel(name, option)}” makes no sense for this gun.`,
      `choices.${name}`,
    );
  }
  requirePossible(spec, order.set);
  if (smith && order.how === 'buy') {
    throw new Refusal('bad-input', `${smith.name} has no guns ready to sell. Commission one.`, 'smithId');
  }
}

export function commitBuild(
  draft: Draft,
  order: BuildOrder & { overrule?: boolean },
): Done<{ ids: string[]; text: string }> {
  const plan = planOf(draft, order);
  const { spec, smith } = plan;
  requireSense(plan, order);
  const { bill, days, arrivesDay, notOffered } = previewBuild(draft, order);
  const cp = order.how === 'free' ? 0 : bill.cp;
  if (notOffered && order.how !== 'free' && !order.overrule) {
    // One overruling answers both warnings, so both are given.
    const short = draft.rules.tracking.gold.value && cp > draft.stores.treasuryCp;
    const also = short ? ` The treasury holds only ${coin(draft.stores.treasuryCp)}, too.` : '';
    throw new Refusal('needs-overrule', `The shop does not sell it. ${notOffered}${also}`);
  }

  const status = order.how === 'commission' ? 'ordered' : 'held';
  const facts = { ...spec.gun, name: order.name, madeDay: draft.header.day, status } as const;
  const guns = addGuns(draft, spec.pattern, order.count, facts);
  const [dice = []] = guns.map(plan.finish);
  const ids = guns.map(({ id }) => id);
  if (order.how === 'buy') stockOutfit(draft, guns);
  for (const gunId of order.how === 'commission' ? ids : []) {
    const job = { kind: 'build', gunId, smithId: order.smithId, rank: 0, daysLeft: days.value } as const;
    draft.jobs.put({ ...job, id: draft.newId(), cp: draft.rules.tracking.gold.value ? cp / order.count : 0 });
  }

  const named = gunsNamed(guns);
  const [verb, text] = {
    free: ['Build', `${mention(guns)} entered the armory.`],
    buy: ['Buy', `${mention(guns, 'was')} bought for ${coin(cp)}.`],
    commission: [
      'Commission',
      `${mention(guns, 'was')} commissioned${smith ? ` from ${smith.name}` : ''} for ${coin(cp)}, to be ready on day ${number(arrivesDay)}.`,
    ],
  }[order.how] as [string, string];
  const totals = cp > 0 ? [{ label: 'Price in gp', value: gold(cp), terms: bill.terms }] : [];
  const working = { title: named, totals, dice: guns.length === 1 ? dice : [] };
  const worked = working.totals.length + working.dice.length > 0;
  pay(draft, cp, { text, gunIds: ids, ...(worked && { workings: [working] }) }, order.overrule);
  return done(`${verb} ${named}`, { ids, text });
}
