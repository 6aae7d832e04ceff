import { hitDiceOf, type HitDice } from '../../shared/hit-dice';
import type { Person, Prowess } from '../../shared/model/person';
import type { Rule } from '../../shared/rule';
import type { CharacterClass } from '../../shared/terms';
import type { Term, Total } from '../../shared/totals';
import { clamp } from '../../shared/units';
import type { Rules } from './rulebook/rules';
import { term, total } from './totals';

// What the tables give a creature for its class and level, or for its hit dice.

/** Where hit dice and THAC0 are left out, there are none. */
export type Trained = Pick<Prowess, 'characterClass' | 'level'> & Partial<Prowess>;

const ROW: Record<CharacterClass, keyof Rules['attack']> = {
  fighter: 'fighter',
  cleric: 'cleric',
  druid: 'cleric',
  monk: 'cleric',
  thief: 'thief',
  assassin: 'thief',
  magicUser: 'magicUser',
};

/** The entry of a row that holds at this level. Below its first, the first holds. */
function stepAt(row: Record<string, Rule<number>>, level: number): Term {
  const steps = Object.entries(row);
  const [, rule] = steps.findLast(([from]) => Number(from) <= level) ?? steps[0] ?? [];
  if (!rule) throw new Error('A table has an empty row');
  return term(rule);
}

function monsterBase({ monsterAttack: table }: Rules, { dice, bonus }: HitDice): Term {
  const counted = dice + (bonus > table.bonus.value ? 1 : 0);
  if (counted >= 2) return stepAt(table.from, counted);
  if (dice < 1 || bonus < -1) return term(table.least);
  return term(bonus < 0 ? table.oneLess : bonus > 0 ? table.oneMore : table.one);
}

/** The tables' number against AC 0, before the repeating 20s. */
export function attackBase(rules: Rules, { characterClass, level, hitDice }: Trained): Term {
  return hitDice ? monsterBase(rules, hitDiceOf(hitDice)) : stepAt(rules.attack[ROW[characterClass]], level);
}

export function breathSave({ save }: Rules, { characterClass, level, hitDice }: Trained): Total {
  if (!hitDice) return total([stepAt(save[ROW[characterClass]], level)]);
  const { dice, bonus } = hitDiceOf(hitDice);
  // 1-1 is less than one hit die, and so is level 0.
  const whole = dice === 1 && bonus < 0 ? 0 : Math.floor(dice);
  return total([stepAt(save.fighter, whole + Math.ceil(Math.max(0, bonus) / save.bonusPerLevel.value))]);
}

export function saveOf(rules: Rules, person: Person): number {
  return person.save ?? breathSave(rules, person).value;
}

export function moraleScore({ moraleScore: score }: Rules, { level, hitDice }: Trained): Total {
  const { dice, bonus } = hitDice ? hitDiceOf(hitDice) : { dice: level, bonus: 0 };
  return total([term(score.base), term(score.perDie, Math.max(0, dice - 1)), term(score.perBonus, Math.max(0, bonus))]);
}

/** Null where their hit points are not kept. */
export function hitPointsLeft({ hitPoints, wounds }: Person): number | null {
  return hitPoints === null ? null : hitPoints - wounds;
}

/** The wounds that go with new hit points: what is left stays as it was, except that the whole stay whole. */
export function woundsWith(points: number | null, { hitPoints, wounds }: Pick<Person, 'hitPoints' | 'wounds'>): number {
  return points === null || hitPoints === null || wounds === 0 ? 0 : Math.max(0, points - (hitPoints - wounds));
}

/** Hit points stop falling at death, however great the blow. */
export function woundsAfter(rules: Rules, hitPoints: number, wounds: number): number {
  return clamp(wounds, 0, hitPoints - rules.dying.death.value);
}

export function isDead(rules: Rules, person: Person): boolean {
  const left = hitPointsLeft(person);
  return left !== null && left <= rules.dying.death.value;
}

/** How many hit points so many days of rest give back. */
export function healedBy(rules: Rules, person: Person, days: number): number {
  return isDead(rules, person) ? 0 : Math.min(person.wounds, days * rules.wounds.rest.value);
}
