import { BLOG, DMG, HOUSE, ruling } from '../sources';
import { amountOf, chance, dice, inches, lb, modifier, points, rounds, shots, times, toggle, wholeOf } from './entry';

export const crew = {
  safeShots: shots(HOUSE, 10, 'Safe shots to experience', 'With one pattern, counted when a fight ends.'),
  drillDays: wholeOf('days', 1, 3600)(HOUSE, 14, 'Drill to experience', 'With one pattern, as time passes.'),
  armorClass: wholeOf('on the descending scale', -10, 10)(
    HOUSE,
    10,
    'Armor class of a crew',
    'For shots at the men who serve a gun.',
  ),
};

const sides = wholeOf('sides', 1, 100);

export const scatter = {
  distance: sides(
    DMG,
    6,
    'Scatter of a miss',
    'The die for how far wide an artillery ball lands. Counting it in yards is a house rule.',
  ),
};

export const emplacing = {
  perTurn: lb(HOUSE, 1000, 'Weight emplaced in a turn', 'For a gun on a bed, when emplacing is switched on.'),
  wheeled: times(HOUSE, 0.5, 'Emplacing a wheeled carriage', 'The time, beside a bed’s.'),
  trunnions: times(HOUSE, 0.25, 'Emplacing with trunnions', 'The time, beside a bed’s.'),
  bearing: rounds(HOUSE, 10, 'Bringing a bed to bear', 'The time to turn a gun on a bed to a new target.'),
  followsLb: lb(HOUSE, 800, 'Heaviest gun that follows a moving target', 'A falcon’s weight, by its pattern.'),
};

const bands = wholeOf('bands', 0, 2);

export const smoke = {
  gathers: toggle(BLOG, false, 'Smoke', 'A battery that fires round after round blinds itself.'),
  second: bands(BLOG, 1, 'Smoke in the second round', 'Range counts this much further.'),
  third: bands(BLOG, 2, 'Smoke from the third round', 'Range counts this much further.'),
};

export const initiative = {
  unarmored: modifier(DMG, 1, 'Unarmored with a Boot Hill gun', 'To initiative, against AD&D weapons.'),
};

export const morale = {
  horses: chance(HOUSE, 50, 'Horses bolt', 'At a fight’s first gunfire, when morale is switched on.'),
  trainedHorses: chance(HOUSE, 10, 'Trained horses bolt', 'The same, for horses trained to guns.'),
  newToGuns: points(HOUSE, -10, 'Troops new to guns', 'Added to their morale at a fight’s first gunfire.'),
  garrison: chance(HOUSE, 50, 'A garrison’s morale', 'The chance that it refuses a call to surrender.'),
  quarterLost: points(DMG, -5, 'A quarter of the side down', 'Added to morale. A check is then due.'),
  halfLost: points(DMG, -15, 'Half of the side down', 'Added to morale, in place of the quarter’s.'),
  leaderDown: points(DMG, -10, 'Leader down', 'Added to morale. A check is then due.'),
  leaderGone: points(DMG, -30, 'Leader dead or fled', 'Added to morale, in place of his being down.'),
  withdrawing: chance(DMG, 15, 'Fighting withdrawal', 'A check that is failed by no more than this.'),
  retreating: chance(DMG, 30, 'Retreat', 'A check that is failed by no more than this.'),
  fled: chance(DMG, 50, 'Panic', 'A check that is failed by no more than this. Any worse is surrender.'),
};

export const dying = {
  bleeding: wholeOf('hp', 0, 10)(DMG, 1, 'Bleeding', 'Lost each round by a player character who is down, until aided.'),
  death: wholeOf('hp', -100, 0)(DMG, -10, 'Death', 'The hit points at which someone who is down is dead.'),
};

const share = amountOf('in the draw', 0.5, 10);

export const melee = {
  small: share(DMG, 0.5, 'A small creature in a melee', 'Its share of the shots that are fired into it.'),
  man: share(DMG, 1, 'A man in a melee', 'His share of the shots that are fired into it.'),
  large: share(DMG, 1.5, 'A large creature in a melee', 'Its share of the shots that are fired into it.'),
};

export const hail = {
  range: wholeOf('yd', 1, 10_000)(
    HOUSE,
    100,
    'Reach of hail shot',
    'Pellets or scrap from artillery, which have no least range.',
  ),
  lbEach: lb(HOUSE, 2, 'Shot for each creature struck', 'Of the gun’s ball, rounding up.'),
  most: wholeOf('creatures', 1, 100)(HOUSE, 20, 'Most struck by hail shot', 'However great the gun.'),
};

export const accident = {
  chance: chance(HOUSE, 5, 'Powder accident', 'The usual chance that a spark or a meddler sets powder off.'),
  dice: wholeOf('d6', 1, 100)(HOUSE, 5, 'Damage of a powder accident', 'Before the dice for its weight.'),
  lbPerDie: lb(HOUSE, 10, 'Powder for one more die', 'Each full measure adds a d6 to an accident.'),
  mostDice: wholeOf('d6', 1, 1000)(HOUSE, 30, 'Greatest powder accident', 'However much powder goes up.'),
  radius: inches(HOUSE, 3, 'Reach of a powder accident', 'Before the inches for its weight.'),
  lbPerInch: lb(HOUSE, 50, 'Powder for one more inch', 'Each full measure widens an accident.'),
};

export const dynamite = {
  allowsSave: toggle(DMG, false, 'Dynamite allows a save', 'Uses the greater damage, with a save for half.'),
  savedDamage: dice(DMG, '6d6', 'Dynamite with a save', 'The damage of one stick.'),
  radius: inches(HOUSE, 1, 'Reach of dynamite', 'A game inch of blast is always 10 ft.'),
};

export const greekFire = {
  rounds: wholeOf('rounds', 1, 100)(HOUSE, 3, 'Greek fire burns', 'It does its damage to a creature in each.'),
};

export const repeater = {
  refill: rounds(ruling('DMG'), 1, 'Refilling a repeater', 'Rounds without firing once it has been emptied.'),
};
