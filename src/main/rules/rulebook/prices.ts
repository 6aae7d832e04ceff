import { capital } from '../../../shared/format';
import { DMG, DRAGON_60, HOUSE } from '../sources';
import { amountOf, each, gp, lb, wholeOf } from './entry';

export const ingredient = each(
  { saltpeter: [75, 22], charcoal: [15, 0.001], sulphur: [10, 8] } as const,
  ([share, price], name) => ({
    share: amountOf('parts', 1, 100)(DRAGON_60, share, capital(name), 'Its share of the powder.'),
    price: gp(DRAGON_60, price, capital(name), 'The price of a pound.'),
  }),
);

export const shotPrice = each({ stone: 1, iron: 4, lead: 5 }, (value, name) =>
  amountOf('sp', 0, 10_000)(HOUSE, value, `${capital(name)} shot`, 'The price of a pound.'),
);

export const sundry = {
  willow: amountOf('sp', 0, 1_000_000)(DRAGON_60, 5, 'Willow', 'The price of a cord.'),
  mold: gp(HOUSE, 5, 'Mold', 'The price of a mold for one bore.'),
  outfit: wholeOf('shots', 0, 1000)(HOUSE, 3, 'Shots with a new gun', 'The powder and shot that its price includes.'),
};

export const pay = {
  artillerist: gp(DMG, 5, 'Artillerist', 'A month’s pay for each man of an artillery crew.'),
  manAtArms: gp(DMG, 2, 'Man-at-arms', 'A month’s pay for each man who carries or loads a small arm.'),
  teamster: gp(DMG, 5, 'Teamster', 'A month’s pay.'),
  ballCutter: gp(DMG, 2, 'Ball cutter', 'A month’s pay.'),
};

export const hauling = {
  perHorse: lb(HOUSE, 500, 'Load for a draft horse', 'A gun needs one horse for each such load or part of one.'),
};
