import { count, number } from '../../shared/format';
import type { Provenance } from '../../shared/totals';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure, fullCrew } from '../rules/figures';
import type { GunSpec } from '../rules/gun-spec';
import { reloadRounds } from '../rules/reloading';
import { DRAGON_60, ruling, weakest } from '../rules/sources';
import { upTo } from './blocks';

/** `8 rounds with 2 men, 4 with 4`: each size of crew at which reloading gets quicker. Null if none does. */
export function crewSteps(spec: GunSpec): { text: string; from: Provenance } | null {
  const rounds = (men: number): number | null => reloadRounds(spec, men);
  const steps = upTo(fullCrew(spec)).filter((men) => rounds(men) !== rounds(men - 1));
  if (steps.length < 2) return null;
  const [fewest = 1, ...more] = steps;
  const slowest = `${count(rounds(fewest) ?? 0, 'round')} with ${count(fewest, 'man', 'men')}`;
  const text = [slowest, ...more.map((men) => `${number(rounds(men) ?? 0)}\u00a0with\u00a0${men}`)].join(', ');
  if (weaponKind(spec.pattern).engine) return { text, from: weakest([ruling('DMG'), spec.rules.reload.shortHanded]) };
  const sharedOut = figure(spec, 'barrels') > 1 && figure(spec, 'minCrew') === 1;
  return { text, from: sharedOut ? DRAGON_60 : weakest([ruling('Dragon #60'), spec.rules.reload.shortHanded]) };
}
