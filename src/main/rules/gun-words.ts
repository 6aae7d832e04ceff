// The words for a gun that its card and every export share.
import { capital, signed } from '../../shared/format';
import { ERA, GRADE, STATUS, TRAIT } from '../../shared/labels';
import { weaponKind } from '../../shared/weapon-kinds';
import { alloyRule, type GunSpec } from './gun-spec';
import { gradeOf } from './wear';

/** `Saker · Steel · Pitted`. A gun that goes by its pattern's name gives its era instead. */
export function kindOf(spec: GunSpec): string {
  const { gun, pattern } = spec;
  const sort = { artillery: 'artillery', 'small-arm': 'small arm', charge: 'charge', engine: 'engine' }[pattern.family];
  const era = weaponKind(pattern).engine ? 'Siege' : pattern.era === 'early' ? 'Early' : ERA[pattern.era];
  return [gun.name === pattern.name ? `${era} ${sort}` : pattern.name, ...conditionOf(spec)].join(' · ');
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
