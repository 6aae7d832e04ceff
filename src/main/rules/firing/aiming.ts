import { fold } from '../../../shared/format';
import type { Load } from '../../../shared/model/load';
import type { ShotCall } from '../../../shared/model/shot';
import type { TargetFacts } from '../../../shared/model/target';
import { BANDS, type Band } from '../../../shared/terms';
import { figure } from '../figures';
import { artilleryAttack, reach, smallArmAttack, type Attack, type Shooter } from '../hitting';
import type { Piece } from '../piece';
import type { Rules } from '../rulebook/rules';
import { DM } from '../sources';
import { plain, setByDm, total } from '../totals';

/** A target as one gun sees it at one moment. */
export interface Mark extends Pick<
  TargetFacts,
  'kind' | 'size' | 'material' | 'armorClass' | 'cover' | 'movement' | 'save'
> {
  /** A distance in yards, or just the band where the DM has measured none. */
  range: number | Band;
  indoors?: boolean;
  /** How many bands further the smoke makes it. */
  smoke?: number;
  rangedIn?: boolean;
  fromParapet?: boolean;
}

export const COMMON_SOLDIER: Readonly<Shooter> = {
  characterClass: 'fighter',
  level: 0,
  missileAdjustment: 0,
  proficient: true,
};

/** A spring gun: it needs no one, and goes off when its wire is tripped. */
export function isTrap({ pattern }: Piece): boolean {
  return pattern.form === 'spring-gun';
}

/** A charge that is set against its target by hand, and so cannot miss. */
export function isPlaced(piece: Piece, mark: Mark): boolean {
  return piece.pattern.family === 'charge' && (figure(piece, 'longRange') === 0 || mark.range === 0);
}

export function outOfRange(piece: Piece, mark: Mark, load: Load): 'too-near' | 'too-far' | null {
  if (typeof mark.range !== 'number' || isPlaced(piece, mark) || isTrap(piece)) return null;
  const reached = reach(piece, mark.range, load, mark.indoors);
  return reached === 'too-near' || reached === 'too-far' ? reached : null;
}

export function bandOf(piece: Piece, mark: Mark, load: Load): Band {
  if (isTrap(piece) || isPlaced(piece, mark)) return 'short';
  const reached = typeof mark.range === 'number' ? reach(piece, mark.range, load, mark.indoors) : mark.range;
  const clear = reached === 'too-near' ? 'short' : reached === 'too-far' ? 'long' : reached;
  return BANDS[BANDS.indexOf(clear) + (mark.smoke ?? 0)] ?? 'long';
}

/** Null where no roll is needed. */
export function attackOn(piece: Piece, shooter: Shooter, mark: Mark, load: Load, call: ShotCall = {}): Attack | null {
  if (isPlaced(piece, mark)) return null;
  const band = bandOf(piece, mark, load);
  const { armorClass, cover, movement, size, rangedIn = false, fromParapet = false } = mark;
  const { needed, modifiers } =
    piece.pattern.family === 'artillery'
      ? artilleryAttack(piece, shooter.level, { movement, size, rangedIn, band }, load)
      : smallArmAttack(piece, isTrap(piece) ? COMMON_SOLDIER : shooter, { armorClass, cover, band, fromParapet }, load);
  return {
    needed: call.needed === undefined ? needed : total([setByDm(call.needed)]),
    modifiers: total([...modifiers.terms, plain('The DM’s modifier', call.modifier ?? 0, DM)]),
  };
}

/** Whether the campaign's limits make powder inert in this place. */
export function isInert({ limits }: Rules, powderPlaces: readonly string[], place: string): boolean {
  if (limits.powder.value !== 'places') return limits.powder.value === 'nowhere';
  return !powderPlaces.some((named) => fold(named) === fold(place));
}

/** Greek fire is no explosive, so it burns where powder will not. */
export function needsPowder({ pattern }: Piece): boolean {
  return pattern.form !== 'fire-pot';
}
