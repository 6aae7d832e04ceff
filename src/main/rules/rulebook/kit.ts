import { HOUSE } from '../sources';
import { amountOf, each } from './entry';

const weighs = amountOf('lb', 0, 10_000);

const SMALL_ARM = {
  flask: [1.5, 'Powder flask'],
  touchbox: [0.3, 'Touchbox'],
  pouch: [1, 'Shot pouch'],
  ramrod: [0.5, 'Ramrod'],
  scraper: [0.2, 'Scraper'],
  extractor: [0.2, 'Extractor'],
  rags: [0.1, 'Rags'],
  oil: [0.2, 'Oil'],
  mold: [1, 'Mold'],
  lead: [1, 'Lead'],
  matchcord: [0.5, 'Matchcord'],
  flintAndSteel: [0.2, 'Flint and steel'],
  rest: [3, 'Rest'],
  spanner: [0.3, 'Spanner'],
  pyrite: [0.1, 'Pyrite'],
  flints: [0.1, 'Flints'],
} as const;

const ARTILLERY = {
  drivells: [20, 'Drivells'],
  tampions: [5, 'Tampions'],
  matches: [2, 'Matches'],
  touches: [4, 'Touches'],
  firingPan: [8, 'Firing pan'],
  hideBags: [6, 'Hide bags'],
  scales: [5, 'Scales'],
  mortar: [15, 'Mortar and pestle'],
  barrels: [40, 'Locking barrels'],
  trays: [10, 'Drying trays'],
  molds: [25, 'Molds'],
} as const;

export const kit = {
  smallArm: each(SMALL_ARM, ([lb, label]) => weighs(HOUSE, lb, label, 'Its weight in a gunner’s kit.')),
  artillery: each(ARTILLERY, ([lb, label]) => weighs(HOUSE, lb, label, 'Its weight in an artillery piece’s kit.')),
};
