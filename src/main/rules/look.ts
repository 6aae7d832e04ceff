import type { GunLook } from '../../shared/look';
import { boreOf, figure, lengthOf } from './figures';
import type { GunSpec } from './gun-spec';
import { wearOf } from './wear';

/** Flaws and virtues are never drawn, so every audience can be shown the same picture. */
export function lookOf(spec: GunSpec): GunLook {
  const { gun, pattern } = spec;
  const doubled = pattern.form === 'derringer' || pattern.form === 'shotgun';
  return {
    ...gun.choices,
    metal: gun.choices.metal === 'guessed' ? 'gunmetal' : gun.choices.metal,
    form: pattern.form,
    era: pattern.era,
    lengthIn: lengthOf(spec).value,
    boreIn: boreOf(spec).value || 1,
    barrels: doubled ? 2 : figure(spec, 'barrels'),
    wear: wearOf(gun),
    burst: gun.wrecked,
    seed: gun.seed,
  };
}
