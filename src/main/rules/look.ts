import type { GunLook } from '../../shared/look';
import { boreOf, figure, lengthOf } from './figures';
import type { Piece } from './piece';
import { wearOf } from './wear';

/** Flaws and virtues are never drawn, so every audience can be shown the same picture. */
export function lookOf(piece: Piece): GunLook {
  const { gun, pattern } = piece;
  const doubled = pattern.form === 'derringer' || pattern.form === 'shotgun';
  return {
    ...gun.choices,
    metal: gun.choices.metal === 'guessed' ? 'gunmetal' : gun.choices.metal,
    form: pattern.form,
    era: pattern.era,
    lengthIn: lengthOf(piece).value,
    boreIn: boreOf(piece).value || 1,
    barrels: doubled ? 2 : figure(piece, 'barrels'),
    wear: wearOf(gun),
    burst: gun.wrecked,
    seed: gun.seed,
  };
}
