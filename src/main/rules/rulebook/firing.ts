import { CHARGE, ERA } from '../../../shared/labels';
import { DRAGON_60, DRAGON_70, HOUSE, ruling } from '../sources';
import { chance, dice, each, inches, modifier, oneOf, points, rounds, shots, times, toggle, wholeOf } from './entry';

export const burst = {
  base: chance(DRAGON_60, 10, 'Base chance', 'The chance that a gun bursts, rolled afresh at every shot.'),
  experienced: points(DRAGON_60, -5, 'Experienced crew', 'For a crew that knows this pattern.'),
  proven: points(DRAGON_60, -1, 'Proven gun', 'For a gun that has been fired safely before.'),
  safeShots: shots(DRAGON_60, 25, 'Shots between services', 'After this many a gun is overdue and its risk climbs.'),
  overdue: points(DRAGON_60, 2, 'Overdue for service', 'Added again for each shot past the limit.'),
  due: shots(HOUSE, 20, 'Due for service', 'A gun is flagged for the gunsmith from this many shots.'),
  smallArms: oneOf({ matchlocks: 'Matchlocks only', all: 'All small arms', none: 'No small arms' })(
    ruling('Dragon #70'),
    'matchlocks',
    'Small arms that use the burst table',
    'The rest burst only through flaws, wear or a rash load.',
  ),
};

export const blast = {
  radius: inches(DRAGON_60, 3, 'Reach of a burst', 'A game inch of blast is always 10 ft.'),
  damage: dice(HOUSE, '5d6', 'Damage of a burst', 'To each of the crew, who save against breath for half.'),
  smallArmDamage: dice(HOUSE, '2d6', 'Damage of a small arm’s burst', 'To the firer alone.'),
  fullForSmallArms: toggle(HOUSE, false, 'Small arms burst like artillery', 'Gives them the full blast.'),
  crewHitPoints: dice(HOUSE, '1d4+3', 'A gunner’s hit points', 'Rolled for each man caught in a burst.'),
  crewSave: wholeOf('on d20', 1, 21)(HOUSE, 20, 'A gunner’s saving throw', 'At or above this he takes half.'),
};

export const reload = {
  shortHanded: times(ruling('DMG'), 2, 'Short-handed', 'Reloading time with fewer men than the least crew.'),
  fewestHands: chance(HOUSE, 50, 'Fewest men who can load', 'As a share of the least crew.'),
  arquebusLoader: oneOf({ '1/2': '1/2', '2/3': '2/3', '3/2': '3/2, as printed' })(
    ruling('Dragon #70'),
    '1/2',
    'Arquebus with a loader',
    'Shots a round. The printed rate would outpace every later gun.',
  ),
  train: rounds(HOUSE, 1, 'Powder train', 'Added to reloading. The crew stands clear of a burst.'),
};

const LOCKS = {
  early: [0, 25],
  matchlock: [5, 60],
  'wheel-lock': [8, 10],
  flintlock: [15, 40],
  'boot-hill': [0, 0],
} as const;

export const misfire = {
  dry: each(LOCKS, ([value], era) =>
    chance(HOUSE, value, `${ERA[era]}, dry weather`, 'The chance of a misfire, when dry misfires are switched on.'),
  ),
  rain: each(LOCKS, ([, value], era) => chance(HOUSE, value, `${ERA[era]}, in rain`, 'The chance of a misfire.')),
  damp: points(HOUSE, 40, 'Damp powder', 'Added to the chance of a misfire until the powder is dried.'),
  clearing: rounds(HOUSE, 1, 'Clearing a misfire', 'Rounds lost after the one in which the gun misfired.'),
  flashShare: chance(
    HOUSE,
    20,
    'Flash in the pan',
    'The lowest share of a matchlock’s misfires, which burn the gunner.',
  ),
  flashDamage: dice(HOUSE, '1d2', 'Damage of a flash', 'To the gunner.'),
};

export const fouling = {
  shots: shots(HOUSE, 6, 'Shots to foul a barrel', 'For each step of fouling in a small arm.'),
  firelockShots: shots(HOUSE, 4, 'Shots to foul a firelock', 'The same, for wheel-locks and flintlocks.'),
  toHit: modifier(HOUSE, -1, 'Fouled barrel', 'To hit, for each step of fouling.'),
  misfire: points(HOUSE, 2, 'Fouled lock', 'To misfire, for each step of fouling.'),
  cleaning: rounds(HOUSE, 10, 'Cleaning', 'The time that it takes in a fight.'),
};

const perDie = wholeOf('a die', -10, 10);

export const powder = each({ coarse: [-1, -1], fine: [1, 2] } as const, ([damage, risk], grade) => {
  const label = grade === 'fine' ? 'Fine powder' : 'Coarse powder';
  return {
    perDie: perDie(HOUSE, damage, label, 'Added to each damage die, which never falls below 1.'),
    burst: points(HOUSE, risk, label, 'Added to the chance of bursting.'),
  };
});

export const charge = {
  light: {
    powder: times(HOUSE, 0.5, CHARGE.light, 'The powder used.'),
    damage: times(HOUSE, 0.5, CHARGE.light, 'Damage.'),
    range: times(HOUSE, 0.5, CHARGE.light, 'Range.'),
    siege: times(HOUSE, 0.5, CHARGE.light, 'Siege value, rounded down to a half.'),
  },
  ...each({ heavy: [1.5, 1, 1.25, 10], double: [2, 2, 1.5, 30] } as const, ([used, damage, siege, risk], size) => ({
    powder: times(HOUSE, used, CHARGE[size], 'The powder used.'),
    perDie: perDie(HOUSE, damage, CHARGE[size], 'Added to each damage die.'),
    siege: times(HOUSE, siege, CHARGE[size], 'Siege value, rounded down to a half.'),
    burst: points(HOUSE, risk, CHARGE[size], 'Added to the chance of bursting.'),
  })),
};

export const shot = {
  undersize: modifier(HOUSE, -4, 'Undersize shot', 'To hit.'),
  oversize: chance(DRAGON_70, 100, 'Oversize shot', 'The least chance that it bursts the gun.'),
  scatterToHit: modifier(HOUSE, 2, 'Pellets or scrap', 'To hit. They do nothing to structures.'),
  scatterRange: times(HOUSE, 0.5, 'Pellets or scrap', 'Range.'),
  scatterDamage: times(HOUSE, 0.5, 'Pellets or scrap', 'Damage.'),
  infection: chance(HOUSE, 75, 'Rusty scrap', 'The chance that it infects the wound.'),
  bolt: modifier(HOUSE, -2, 'Bolt', 'To hit.'),
  kindling: chance(HOUSE, 50, 'Heated shot', 'The chance that it sets wood alight.'),
  unwadded: chance(DRAGON_60, 100, 'Heated shot with no clay wad', 'The least chance that it bursts the gun.'),
  hollowBurst: points(HOUSE, 5, 'Hollow shot', 'Added to the chance of bursting.'),
  hollowExplodes: chance(HOUSE, 50, 'Hollow shot', 'The chance that it explodes at the target like a burst.'),
};
