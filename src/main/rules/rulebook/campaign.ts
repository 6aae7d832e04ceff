import { ARMOR_SCALE } from '../../../shared/armor';
import { ERA } from '../../../shared/labels';
import { DMG, DRAGON_60, HOUSE } from '../sources';
import { amountOf, chance, gp, oneOf, points, toggle, wholeOf } from './entry';

export const limits = {
  powder: oneOf({ everywhere: 'Everywhere', places: 'Only in named places', nowhere: 'Nowhere' })(
    HOUSE,
    'everywhere',
    'Where powder works',
    'Where it is inert, every shot is a dud.',
  ),
  ceiling: oneOf(ERA)(
    HOUSE,
    'flintlock',
    'Latest guns for sale',
    'The shop hides later ones. You can still place them.',
  ),
  market: amountOf('×', 1, 10)(HOUSE, 1, 'Market', 'From 1 where guns are plentiful to 10 where they are rare.'),
  atSea: toggle(HOUSE, false, 'Guns go to sea', 'Each volley aboard ship risks a mishap.'),
  shortList: toggle(DRAGON_60, false, 'Short list of artillery', 'Offers eight classes in place of the full table.'),
  dollar: gp(HOUSE, 50, 'Gold to the dollar', 'Turns Boot Hill’s prices into gold pieces.'),
};

export const tracking = {
  gold: toggle(HOUSE, false, 'Track gold', 'Purchases, wages and fees go through the treasury.'),
  supplies: toggle(HOUSE, false, 'Track powder and shot', 'Each shot draws on the stores.'),
  armorScale: oneOf(ARMOR_SCALE)(DMG, 'descending', 'Armor class', 'How it is typed and shown. Play is the same.'),
};

export const calendar = {
  month: wholeOf('days', 1, 1000)(HOUSE, 30, 'Days in a month', 'Wages are by the month.'),
  year: wholeOf('days', 1, 10_000)(HOUSE, 360, 'Days in a year', 'Wear is by the year.'),
};

export const fussy = {
  emplacing: toggle(HOUSE, false, 'Emplacing and bearing', 'Guns take time to set up and to turn on a new target.'),
  morale: toggle(HOUSE, false, 'Morale', 'Gunfire frightens horses and men, and garrisons may yield.'),
  playerGunners: toggle(HOUSE, false, 'Gunnery is a guarded trade', 'Player characters never master artillery.'),
  playerBurst: points(HOUSE, 5, 'Player characters at the gun', 'Added to bursting when gunnery is a guarded trade.'),
  mischance: toggle(HOUSE, false, 'Mischance', 'A green crew sometimes measures the charge wrongly.'),
  lightChance: chance(HOUSE, 5, 'Loaded light by mischance', 'The chance at each shot.'),
  heavyChance: chance(HOUSE, 5, 'Loaded heavy by mischance', 'The chance at each shot.'),
  dryMisfires: toggle(HOUSE, false, 'Misfires in dry weather', 'Locks fail now and then even without rain.'),
  fouling: toggle(HOUSE, false, 'Fouling', 'Small arms shoot worse until they are cleaned.'),
};
