import { DEMAND, SKILL, TEMPER } from '../../../shared/labels';
import { DRAGON_60, HOUSE } from '../sources';
import { amountOf, chance, days, each, gp, lb, oneOf, times, wholeOf } from './entry';

const spread = wholeOf('%', 0, 50);
const share = amountOf('%', 0, 100);
const someDays = wholeOf('days', 1, 3600);

export const building = {
  days: someDays(HOUSE, 7, 'Days to build any gun', 'Before the days that its price adds.'),
  gpPerDay: amountOf('gp', 1, 1_000_000)(HOUSE, 50, 'List price built in a day', 'Each such sum or part adds a day.'),
  spread: spread(HOUSE, 10, 'Spread of individual guns', 'How far weight, length and range may lie either way.'),
  boreSpread: spread(HOUSE, 5, 'Spread of individual bores', 'Unless the foundry keeps standard calibers.'),
  heavyShot: lb(HOUSE, 12, 'Heaviest shot for an easy casting', 'A gun cast for heavier shot is more often flawed.'),
  heavyCasting: times(HOUSE, 2, 'Heavy casting', 'The chance of a flaw.'),
};

export const skill = each(
  { apprentice: [30, 0, 50], journeyman: [15, 5, 75], master: [5, 15, 95] } as const,
  ([flaw, virtue, finds], name) => ({
    flaw: chance(HOUSE, flaw, `${SKILL[name]} leaves a flaw`, 'In an individual gun.'),
    virtue: chance(HOUSE, virtue, `${SKILL[name]} leaves a virtue`, 'In an individual gun.'),
    finds: chance(HOUSE, finds, `${SKILL[name]} finds a hidden flaw`, 'For each, in a service or an examination.'),
  }),
);

export const smith = {
  wage: gp(DRAGON_60, 200, 'Gunsmith', 'A month’s fee. An idle one does an armorer’s work, and resents it.'),
  share: share(DRAGON_60, 10, 'Gunsmith’s share', 'Of the price of each gun that a hired smith makes.'),
  temper: each({ eager: 0.9, proud: 1.25, grasping: 1.5 }, (value, name) =>
    times(HOUSE, value, `${TEMPER[name]} gunsmith`, 'The monthly fee.'),
  ),
  demand: each({ slack: 0.75, keen: 1.5 }, (value, name) =>
    times(HOUSE, value, `${DEMAND[name]} for gunsmiths`, 'The monthly fee.'),
  ),
  rich: gp(HOUSE, 10_000, 'A rich employer', 'With this much in the treasury, an idle gunsmith presses a pet scheme.'),
  town: oneOf(SKILL)(HOUSE, 'journeyman', 'Skill of a town smith', 'For a service or an examination done at once.'),
};

export const care = {
  serviceLb: lb(HOUSE, 2000, 'Weight serviced in a day', 'Each such weight or part takes a day.'),
  serviceCost: share(HOUSE, 1, 'Cost of a service', 'Of the list price.'),
  examineDays: days(HOUSE, 1, 'Days to examine a gun', 'The search for flaws, without the service.'),
  examineCost: share(HOUSE, 0.5, 'Cost of an examination', 'Of the list price.'),
  refitDays: days(HOUSE, 7, 'Days to refit a gun', 'Whatever its size.'),
  refitCost: share(HOUSE, 10, 'Least cost of a refit', 'Of the list price. It costs the value restored, if more.'),
  refitWear: wholeOf('wear', 1, 100)(HOUSE, 20, 'Wear that a refit removes', 'Down to the floor that its past sets.'),
  refitFloor: chance(HOUSE, 50, 'Wear that no refit removes', 'As a share of the worst wear that the gun has had.'),
};

export const ageing = {
  shotsPerYear: amountOf('a year', 0, 1000)(HOUSE, 2, 'Shots in a year of a gun’s past', 'What the Age form suggests.'),
  flaw: chance(HOUSE, 10, 'Flaw from ageing', 'The chance of a hidden flaw, for each grade lost.'),
};
