import { rescaled } from '../../shared/armor';
import { BAND } from '../../shared/labels';
import { USUAL_LOAD, type Load } from '../../shared/model/load';
import type { Sea } from '../../shared/platforms';
import { BANDS, type Band, type Cover, type Movement, type Size } from '../../shared/terms';
import type { Term, Total } from '../../shared/totals';
import { clamp, YARDS_PER_INCH } from '../../shared/units';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure, isHail, rangeOf, scatterLoad, tableTerm, unusualShot } from './figures';
import { effects, type GunSpec } from './gun-spec';
import { attackBase, type Trained } from './people';
import { seaTerm } from './platforms/ships';
import type { Rules } from './rulebook/rules';
import { DM, DMG, HOUSE } from './sources';
import { plain, term, total, type MaybeTerm } from './totals';
import { foulingSteps, gradeRules } from './wear';

/** A hit is a d20 plus the modifiers at or above the number needed. A natural 1 or 20 is not special. */
export interface Attack {
  needed: Total;
  modifiers: Total;
}

export interface Shooter extends Trained {
  missileAdjustment: number;
  proficient: boolean;
}

/** What a small arm is aimed at. */
export interface Aim {
  armorClass: number;
  band: Band;
  cover: Cover;
  fromParapet: boolean;
}

/** What artillery is laid on. */
export interface Laying {
  movement: Movement;
  size: Size;
  /** This gun's last shot was at the same target. */
  rangedIn: boolean;
  /** Only Boot Hill's crewed guns have bands. */
  band?: Band;
  /** For a shot from a ship or at one. */
  sea?: Sea;
}

export function numberNeeded(rules: Rules, attacker: Trained, armor: MaybeTerm[]): Total {
  // A THAC0 has no repeating 20s.
  if (typeof attacker.thac0 === 'number') return total([plain('THAC0', attacker.thac0, DM), ...armor]);
  const raw = total([attackBase(rules, attacker), ...armor]);
  const eased = clamp(raw.value - 20, 0, rules.aim.twenties.value);
  return total([...raw.terms, { ...term(rules.aim.twenties), value: -eased }]);
}

/** A stored armor class, named as the campaign shows it. */
export function armorTerm({ tracking }: Rules, armorClass: number): Term {
  return plain(`Armor class ${rescaled(armorClass, tracking.armorScale.value)}`, -armorClass, DMG);
}

/** Boot Hill's modifier for the band, if the campaign applies it to this roll. */
export function bandTerm(spec: GunSpec, band: Band | undefined, roll: 'attack' | 'damage'): MaybeTerm {
  if (!band || spec.rules.aim.bandModifier.value !== roll) return null;
  return tableTerm(spec, `${band}Modifier`, `${BAND[band]} range, Boot Hill`);
}

/** What the gun and its load add to any attack. */
export function gunToHit(spec: GunSpec, load: Load = USUAL_LOAD): Term[] {
  const { gun, rules } = spec;
  const grade = gradeRules(spec);
  return total([
    tableTerm(spec, 'toHit'),
    plain('Enchantment', gun.enchantment, DMG),
    ...effects(spec, 'toHit').map((rule) => term(rule)),
    grade && term(grade.toHit),
    term(rules.fouling.toHit, foulingSteps(spec)),
    load.fit === 'undersize' && term(rules.shot.undersize),
    scatterLoad(spec, load) && term(rules.shot.scatterToHit),
    unusualShot(spec, load) === 'bolt' && term(rules.shot.bolt),
  ]).terms;
}

export function smallArmAttack(spec: GunSpec, shooter: Shooter, aim: Aim, load: Load = USUAL_LOAD): Attack {
  const { gun, rules } = spec;
  const pierces = rules.aim.pierce.value && aim.band === 'short' && weaponKind(spec.pattern).smallBore;
  return {
    needed: numberNeeded(rules, shooter, [
      armorTerm(rules, aim.armorClass),
      pierces && plain('Armor pierced', -Math.floor(Math.max(0, 10 - aim.armorClass) / 2), HOUSE),
      aim.cover !== 'none' && term(rules.aim.cover[aim.cover]),
    ]),
    modifiers: total([
      aim.band !== 'short' && term(rules.aim[aim.band]),
      bandTerm(spec, aim.band, 'attack'),
      !shooter.proficient && term(rules.aim.unskilled[shooter.characterClass]),
      plain('Missile adjustment', shooter.missileAdjustment, DM),
      aim.fromParapet && gun.choices.stock === 'hooked' && term(rules.choice.stock.hooked.parapet),
      ...gunToHit(spec, load),
    ]),
  };
}

/** The siege roll: the chief's fighter level against AC 0, or a ballista's AC 10. */
export function artilleryAttack(spec: GunSpec, chiefLevel: number, laying: Laying, load: Load = USUAL_LOAD): Attack {
  const { rules } = spec;
  const { lobs, ignoresArmor } = weaponKind(spec.pattern);
  return {
    needed: numberNeeded(rules, { characterClass: 'fighter', level: chiefLevel }, [
      ignoresArmor && plain('Every target is AC 10', -10, DMG),
    ]),
    modifiers: total([
      !lobs && term(rules.laying.direct),
      term(rules.laying.movement[laying.movement]),
      term(rules.laying.size[laying.size]),
      laying.rangedIn && laying.movement === 'still' && term(rules.laying.rangedIn),
      laying.sea && seaTerm(rules, laying.sea),
      bandTerm(spec, laying.band, 'attack'),
      ...gunToHit(spec, load),
    ]),
  };
}

/** The least face that hits. It may lie outside 1 to 20. */
export function faceNeeded({ needed, modifiers }: Attack): number {
  return needed.value - modifiers.value;
}

/** From 0 to 1. */
export function hitChance(attack: Attack): number {
  return clamp(21 - faceNeeded(attack), 0, 20) / 20;
}

/** In yards. */
export interface Ranges {
  least: number;
  bands: Band[];
  /** Worked out only when asked for, since most shots need but one. */
  top: (band: Band) => number;
}

export function rangesOf(spec: GunSpec, load: Load, indoors: boolean): Ranges {
  const unit = spec.pattern.rangeUnit === 'yd' ? 1 : YARDS_PER_INCH[indoors ? 'indoors' : 'outdoors'];
  const hail = isHail(spec, load);
  const most = hail ? spec.rules.hail.range.value : Infinity;
  return {
    least: hail ? 0 : figure(spec, 'leastRange') * unit,
    bands: BANDS.filter((band) => band === 'long' || figure(spec, `${band}Range`) > 0),
    top: (band) => Math.min(most, rangeOf(spec, `${band}Range`, load).value * unit),
  };
}

/** The band that a distance falls in, or why it is out of range. A gun without bands gives `long`. */
export function reach(
  spec: GunSpec,
  yards: number,
  load: Load = USUAL_LOAD,
  indoors = false,
): Band | 'too-near' | 'too-far' {
  const { least, bands, top } = rangesOf(spec, load, indoors);
  if (yards < least - 1e-9) return 'too-near';
  return bands.find((band) => yards <= top(band) + 1e-9) ?? 'too-far';
}
