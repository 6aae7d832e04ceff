import { fold } from '../../../shared/format';
import type { Load } from '../../../shared/model/load';
import type { Decision } from '../../../shared/model/shot';
import type { TargetFacts } from '../../../shared/model/target';
import type { Sea } from '../../../shared/platforms';
import { BANDS, type Band } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../figures';
import { artilleryAttack, reach, smallArmAttack, type Attack, type Shooter } from '../hitting';
import type { GunSpec } from '../gun-spec';
import type { Rules } from '../rulebook/rules';
import { DM } from '../sources';
import { plain, setByDm, total } from '../totals';

/** A target as one gun sees it at one moment. */
export type SightedTarget = SightedStructure | (Sighting & Pick<TargetFacts, 'save'> & { kind: 'creature' });
export type SightedStructure = Sighting &
  Pick<TargetFacts, 'material'> & {
    kind: 'structure';
    /** On a ship every flaming shot takes hold, with no roll. */
    hull?: boolean;
  };

/** Without an armor class or cover, it is as easy to hit as a man in the open. */
interface Sighting extends Pick<TargetFacts, 'size' | 'movement'>, Partial<Pick<TargetFacts, 'armorClass' | 'cover'>> {
  /** A distance in yards, or just the band where the DM has measured none. */
  range: number | Band;
  indoors?: boolean;
  /** How many bands further the smoke makes it. */
  smoke?: number;
  rangedIn?: boolean;
  fromParapet?: boolean;
  /** For a shot from a ship or at one. */
  sea?: Sea;
}

export const COMMON_SOLDIER: Readonly<Shooter> = {
  characterClass: 'fighter',
  level: 0,
  missileAdjustment: 0,
  proficient: true,
};

/** 0 where the DM has measured no range. */
export function yardsTo({ range }: SightedTarget): number {
  return typeof range === 'number' ? range : 0;
}

/** A charge that is set against its target by hand, and so cannot miss. */
export function isPlaced(spec: GunSpec, sighted: SightedTarget): boolean {
  return weaponKind(spec.pattern).placed && (figure(spec, 'longRange') === 0 || sighted.range === 0);
}

export function outOfRange(spec: GunSpec, sighted: SightedTarget, load: Load): 'too-near' | 'too-far' | null {
  if (typeof sighted.range !== 'number' || isPlaced(spec, sighted) || weaponKind(spec.pattern).trap) return null;
  const reached = reach(spec, sighted.range, load, sighted.indoors);
  return reached === 'too-near' || reached === 'too-far' ? reached : null;
}

export function bandOf(spec: GunSpec, sighted: SightedTarget, load: Load): Band {
  if (weaponKind(spec.pattern).trap || isPlaced(spec, sighted)) return 'short';
  const reached = typeof sighted.range === 'number' ? reach(spec, sighted.range, load, sighted.indoors) : sighted.range;
  const clear = reached === 'too-near' ? 'short' : reached === 'too-far' ? 'long' : reached;
  return BANDS[BANDS.indexOf(clear) + (sighted.smoke ?? 0)] ?? 'long';
}

/** Null where no roll is needed. */
export function attackOn(
  spec: GunSpec,
  shooter: Shooter,
  sighted: SightedTarget,
  load: Load,
  decision?: Decision,
): Attack | null {
  if (isPlaced(spec, sighted)) return null;
  const { siegeRoll, trap } = weaponKind(spec.pattern);
  const band = bandOf(spec, sighted, load);
  const { armorClass = 10, cover = 'none', movement, size, rangedIn = false, fromParapet = false } = sighted;
  const attack = siegeRoll
    ? artilleryAttack(spec, shooter.level, { movement, size, rangedIn, band, sea: sighted.sea }, load)
    : smallArmAttack(spec, trap ? COMMON_SOLDIER : shooter, { armorClass, cover, band, fromParapet }, load);
  return asDecided(attack, decision);
}

/** With the DM's own number needed and modifier. */
export function asDecided({ needed, modifiers }: Attack, decision: Decision = {}): Attack {
  return {
    needed: decision.needed === undefined ? needed : total([setByDm(decision.needed)]),
    modifiers: total([...modifiers.terms, plain('The DM’s modifier', decision.modifier ?? 0, DM)]),
  };
}

/** Whether the campaign's limits make powder inert in this place. */
export function isInert({ limits }: Rules, powderPlaces: readonly string[], place: string): boolean {
  if (limits.powder.value !== 'places') return limits.powder.value === 'nowhere';
  return !powderPlaces.some((named) => fold(named) === fold(place));
}
