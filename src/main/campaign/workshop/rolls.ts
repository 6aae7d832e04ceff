import type { Parsed } from '../../../shared/contract';
import type { RollName, Rolls, RollsView } from '../../../shared/contract/building';
import { list, signed } from '../../../shared/format';
import { ROLL, TRAIT } from '../../../shared/labels';
import type { Die } from '../../../shared/model/log';
import { Refusal } from '../../../shared/result';
import {
  applyRolls,
  fitRolls,
  flawChance,
  possibleFlaws,
  rollOne,
  rollsOf,
  rollsThatApply,
} from '../../rules/building/rolls';
import type { GunSpec } from '../../rules/gun-spec';
import { specOf } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { mention } from '../../rules/mentions';

export function rollsView(spec: GunSpec, names: RollName[]): RollsView {
  const chance = flawChance(spec);
  return {
    values: rollsOf(spec.gun),
    names,
    possibleFlaws: possibleFlaws(spec),
    flawChance: chance.terms,
    flawPercent: chance.value,
    virtuePercent: spec.rules.skill[spec.gun.makerSkill].virtue.value,
  };
}

export function requirePossible(spec: GunSpec, set: Partial<Rolls>): void {
  const had = rollsOf(spec.gun).flaws;
  const flaw = set.flaws?.find((kind) => !had.includes(kind) && !possibleFlaws(spec).includes(kind));
  if (flaw) throw new Refusal('bad-input', `“${TRAIT[flaw]}” is not a flaw that this gun can have.`, 'set.flaws');
}

function inWords(name: RollName, rolls: Rolls): string {
  const value = rolls[name];
  const shown = Array.isArray(value)
    ? list(value.map((kind) => TRAIT[kind])) || 'none'
    : name === 'alloy'
      ? value
      : `${signed(value)}%`;
  return `${ROLL[name]}: ${String(shown).toLowerCase()}.`;
}

/** The DM's second thoughts are no event in the gun's life, so the whole log entry is secret. */
export function changeRolls(draft: Draft, { id, reroll, set }: Parsed<'rolls.change'>): Done<Die[]> {
  const spec = specOf(draft, draft.guns.edit(id));
  requirePossible(spec, set);
  const names = rollsThatApply(spec, true).filter((name) => reroll.includes(name) || set[name] !== undefined);
  if (names.length === 0) throw new Refusal('bad-input', `${spec.gun.name} has no such roll.`);
  const fitted = fitRolls(spec, names, set);
  for (const name of names) applyRolls(spec.gun, { [name]: fitted[name] ?? rollOne(name, spec, draft.dice) });
  const { name } = spec.gun;
  const dice = draft.dice.rolled;
  draft.log({
    text: '',
    secret: `The rolls of ${mention({ id })} were changed. ${names.map((roll) => inWords(roll, rollsOf(spec.gun))).join(' ')}`,
    gunIds: [id],
    ...(dice.length > 0 && { workings: [{ title: name, totals: [], dice }] }),
  });
  return done(`${reroll.length ? 'Reroll' : 'Set the rolls of'} ${name}`, dice);
}
