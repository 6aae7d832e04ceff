// The words for a gun that its card and every export share.
import { capital, signed } from '../../shared/format';
import { GRADE, STATUS, TRAIT } from '../../shared/labels';
import { alloyRule, type GunSpec } from './gun-spec';
import { natureOf } from './patterns/nature';
import { gradeOf } from './wear';

/** `Saker, 6-pounder cannon · Pitted`. A gun that goes by its pattern's name does not repeat it. */
export function kindOf(spec: GunSpec): string {
  const { gun, pattern } = spec;
  const kind = [!gun.name.startsWith(pattern.name) && pattern.name, natureOf(pattern)].filter(Boolean).join(', ');
  return [capital(kind), ...conditionOf(spec)].filter(Boolean).join(' · ');
}

export function conditionOf(spec: GunSpec): string[] {
  const { gun } = spec;
  const grade = gradeOf(spec);
  return [
    gun.enchantment !== 0 && signed(gun.enchantment) + (gun.enchantmentFound ? '' : ' (hidden)'),
    gun.wrecked ? 'Wrecked' : grade !== 'sound' && GRADE[grade],
    gun.status !== 'held' && STATUS[gun.status],
  ].flatMap((word) => word || []);
}

/** Flaws, virtues and a guessed alloy: those that have been found, or those that have not. */
export function traitWords(spec: GunSpec, found: boolean): string {
  const { gun } = spec;
  const alloy = gun.alloy?.found === found && alloyRule(spec)?.label;
  const traits = gun.traits.filter((trait) => trait.found === found).map(({ kind }) => TRAIT[kind]);
  return inOneBreath(alloy ? [...traits, alloy] : traits);
}

export function inOneBreath(words: string[]): string {
  return capital(words.join(', ').toLowerCase());
}
