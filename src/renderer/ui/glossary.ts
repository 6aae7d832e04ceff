import type { Stage } from '../../shared/terms';

export const GLOSSARY = {
  proven: 'A gun that has been fired safely at least once. It is a little less likely to burst.',
  experienced: 'A crew that knows this pattern, from safe shots or from drill. Its gun is much less likely to burst.',
  due: 'The gun is near the number of shots that it can fire between services.',
  overdue: 'Until the gun is serviced, each shot adds to the chance of bursting.',
  burst: 'The gun blows apart, hurting those who serve it. A d100 is rolled against this chance at every shot.',
  misfire: 'The gun fails to go off. The charge is kept, but clearing it takes time.',
  wear: 'From 0 to 100. It grows with shots and with the years, and a worn gun is riskier, less true and worth less.',
  proof: 'A test shot fired by powder train, so that a burst hurts no one. A gun that survives it is proven.',
} as const;

/** Each ends the sentence "The players get". */
export const STAGE_GIVES: Record<Stage, string> = {
  unknown: 'nothing: no card, row or line',
  seen: 'an alias, the drawing and a description',
  tried: 'what is seen, and the figures that firing shows',
  known: 'the figures, pattern, build, worth, notes and history',
};

/** What each reader's version of a card or an export holds. */
export const AUDIENCE_GETS = {
  players: 'Only what they know of each gun. No secret note, hidden flaw or hidden enchantment.',
  dm: 'Every gun, with its true name, figures and secrets.',
};
