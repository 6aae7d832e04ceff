import { diceOf } from '../../../shared/dice';
import { figureFields } from '../../../shared/figure-fields';
import { LIMITS, TOO_MANY } from '../../../shared/limits';
import type { FigureKey, Figures, Pattern } from '../../../shared/model/pattern';
import { Refusal } from '../../../shared/result';
import { isEngineForm, weaponKind } from '../../../shared/weapon-kinds';
import { BLANK_FIGURES } from './book-pattern';

/** Where the DM's own pattern starts when it is no copy. */
export const PLAIN_PATTERN: Readonly<Pattern> = {
  id: 'new',
  name: 'New pattern',
  note: '',
  family: 'artillery',
  era: 'early',
  form: 'cannon',
  currency: 'gp',
  rangeUnit: 'yd',
  usualShot: 'iron',
  retired: false,
  // prettier-ignore
  figures: {
    ...BLANK_FIGURES, cost: 500, weightLb: 500, lengthIn: 60, caliberIn: 2, shotLb: 1, powderLb: 0.5, longRange: 500,
    damageSM: '2d6', damageL: '2d6', roundsPerShot: 2, minCrew: 2, maxCrew: 3, wood: 2, defensivePoints: 2,
  },
};

/** Every die is kept in the log, so the limit on a roll holds for all that a gun rolls at once. */
export function requireFewDice({ damageSM, damageL, barrels, shotsPerRound }: Figures, field?: string): void {
  for (const [key, damage] of Object.entries({ damageSM, damageL })) {
    if (diceOf(damage).count * barrels * shotsPerRound <= LIMITS.dice) continue;
    throw new Refusal('limit', TOO_MANY.shotDice, field ?? `pattern.figures.${key}`);
  }
}

/** Clears what an engine has no use for, which the editor hides. */
export function tidied(pattern: Pattern): Pattern {
  if (!weaponKind(pattern).engine) return pattern;
  const shown: string[] = Object.values(figureFields(pattern)).flat();
  const kept = Object.entries(pattern.figures).filter(([key]) => shown.includes(key));
  const usualShot = weaponKind(pattern).lobs ? 'stone' : 'bolt';
  return { ...pattern, era: 'early', usualShot, figures: { ...BLANK_FIGURES, ...Object.fromEntries(kept) } };
}

/** Refuses figures that are each possible, but not together. */
export function requireSense({ family, form, figures }: Pattern): void {
  const { leastRange, shortRange, mediumRange, longRange } = figures;
  const { smallBore, placed, takesLoader, engine } = weaponKind({ family });
  if (engine !== isEngineForm(form)) {
    throw new Refusal(
      'bad-input',
      'Engines, and only engines, are drawn as a ballista, catapult or trebuchet.',
      'pattern.form',
    );
  }
  const banded = smallBore || shortRange > 0 || mediumRange > 0;
  const faults: [boolean, FigureKey, string][] = [
    [figures.maxCrew < figures.minCrew, 'maxCrew', 'It cannot be under the least crew.'],
    [banded && shortRange <= 0, 'shortRange', 'Give it a short range.'],
    [banded && mediumRange < shortRange, 'mediumRange', 'It cannot be under the short range.'],
    [longRange < mediumRange, 'longRange', 'It cannot be under the medium range.'],
    [longRange < leastRange, 'longRange', 'It cannot be under the least range.'],
    [!placed && longRange <= 0, 'longRange', 'A gun needs a range.'],
    [figures.holds < figures.shotsPerRound, 'holds', 'It must hold at least one round’s shots.'],
    [figures.shotLb > 0 && figures.caliberIn < 0.01, 'caliberIn', 'A gun that takes shot needs a bore.'],
    [
      takesLoader && figures.roundsWithLoader > figures.roundsPerShot,
      'roundsWithLoader',
      'A loader cannot slow it down.',
    ],
  ];
  const [, key, message] = faults.find(([faulty]) => faulty) ?? [];
  if (message) throw new Refusal('bad-input', message, `pattern.figures.${key}`);
  requireFewDice(figures);
}
