import type { Rules } from './rules';

/** The book's chapters and the titles of their sections, in the order that the Rules screen shows them. */
export const CONTENTS: Record<string, Partial<Record<keyof Rules, string>>> = {
  'Your campaign': { limits: 'Limits on guns', tracking: 'Bookkeeping', fussy: 'Fussy rules', calendar: 'Calendar' },
  Firing: {
    burst: 'Bursting',
    blast: 'The blast of a burst',
    misfire: 'Misfires',
    fouling: 'Fouling',
    reload: 'Reloading',
    crew: 'Crews',
  },
  Hitting: {
    aim: 'Aiming small arms',
    laying: 'Laying artillery',
    scatter: 'Misses',
    attack: 'Attack table',
    club: 'Clubbing',
    structure: 'Structures',
  },
  Loads: { powder: 'Grades of powder', charge: 'Charges', shot: 'Kinds of shot', hail: 'Hail shot' },
  'In the field': {
    smoke: 'Smoke',
    emplacing: 'Emplacing',
    morale: 'Morale',
    dying: 'Dying',
    melee: 'Shots into melee',
    ship: 'Ships',
    accident: 'Powder accidents',
    greekFire: 'Greek fire',
    firePot: 'Fire from engines',
  },
  'Boot Hill': { initiative: 'Initiative', repeater: 'Repeaters', dynamite: 'Dynamite' },
  Building: {
    choice: 'Building choices',
    alloy: 'Guessed gunmetal',
    trait: 'Flaws and virtues',
    building: 'Making a gun',
  },
  Gunsmiths: { smith: 'Gunsmiths’ fees', skill: 'Skill', care: 'Service and refit' },
  Ageing: { wear: 'Wear', grade: 'Grades of wear', ageing: 'A gun’s past' },
  Stores: {
    ingredient: 'Powder',
    magazine: 'Keeping powder',
    shotPrice: 'Shot',
    casting: 'Casting balls',
    sundry: 'Sundries',
    pay: 'Pay',
    hauling: 'Hauling',
    kit: 'Kit',
  },
  Balance: { yardstick: 'Yardsticks' },
};
