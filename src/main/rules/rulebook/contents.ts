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
  },
  Hitting: {
    aim: 'Aiming small arms',
    laying: 'Laying artillery',
    attack: 'Attack table',
    club: 'Clubbing',
    structure: 'Structures',
  },
  Loads: { powder: 'Grades of powder', charge: 'Charges', shot: 'Kinds of shot' },
  Workshop: {
    choice: 'Building choices',
    alloy: 'Guessed gunmetal',
    trait: 'Flaws and virtues',
    wear: 'Wear',
    grade: 'Grades of wear',
  },
  Stores: { ingredient: 'Powder', shotPrice: 'Shot', pay: 'Pay', hauling: 'Hauling' },
};
