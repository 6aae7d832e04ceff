import type { Load } from '../../../shared/model/load';
import type { Working } from '../../../shared/model/log';
import type { Decision, ShotOutcome } from '../../../shared/model/shot';
import type { Size } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { burstChance, isExperienced, type Hands } from '../bursting';
import type { Dice } from '../dice';
import { faceNeeded, type Shooter } from '../hitting';
import { misfireChance } from '../misfiring';
import type { GunSpec } from '../gun-spec';
import { needsPowder } from '../loads';
import { attackOn, outOfRange, type SightedTarget } from './aiming';
import { rollBlast, type Blast } from './blast';
import { mostStruck, rollStrike, type Note, type Strike } from './strike';

/** Who fires. */
export interface Gunner {
  hands: Hands;
  shooter: Shooter;
  men: number;
  /** They have hit points of their own, from which the caller takes a burst's damage. */
  characters: boolean;
}

export interface ShotOrder {
  spec: GunSpec;
  gunner: Gunner;
  load: Load;
  sighted: SightedTarget;
  /** The size of each creature that a hit would strike. Left out, all that it can strike are like the target. */
  sizes?: Size[];
  rain?: boolean;
  inert?: boolean;
  decision?: Decision;
  /** Whether there is powder enough for a charge that the crew mismeasures. */
  affords?: (load: Load) => boolean;
}

export interface ShotResult {
  outcome: ShotOutcome;
  /** As it really went down the barrel. */
  load: Load;
  /** The damage of a flash in the pan. */
  flash?: number;
  blast?: Blast;
  /** The direction is a d8: 1 is beyond the target, and the rest go round it clockwise. */
  scatter?: { direction: number; yards: number };
  strike?: Strike;
  totals: Working['totals'];
}

/** Whether the charge was spent. */
export function wentOff({ outcome }: ShotResult): boolean {
  return outcome !== 'dud' && outcome !== 'misfire';
}

/** The percent chances that a green crew loads light or heavy in place of the full charge that it meant. */
export function mischances(spec: GunSpec, hands: Hands, load: Load): { light: number; heavy: number } {
  const { pattern, rules } = spec;
  const measured = weaponKind(pattern).firearm && pattern.era !== 'boot-hill' && load.charge === 'standard';
  if (!rules.fussy.mischance.value || !measured || isExperienced(spec, hands)) return { light: 0, heavy: 0 };
  const light = rules.fussy.lightChance.value;
  return { light, heavy: Math.min(100 - light, rules.fussy.heavyChance.value) };
}

function asLoaded({ spec, gunner, load, affords }: ShotOrder, dice: Dice): Load {
  const { light, heavy } = mischances(spec, gunner.hands, load);
  if (light + heavy === 0) return load;
  const face = dice.roll(spec.gun.id, 'mischance', 100);
  if (face > light + heavy) return load;
  const wrong: Load = { ...load, charge: face <= light ? 'light' : 'heavy' };
  return (affords?.(wrong) ?? true) ? wrong : load;
}

function rollMisfire({ spec, rain, load, decision }: ShotOrder, dice: Dice, note: Note): { flash?: number } | null {
  if (decision?.firing) {
    dice.pass(spec.gun.id, 'misfire');
    return decision.firing === 'misfire' ? {} : null;
  }
  const chance = misfireChance(spec, rain, load);
  if (chance.value === 0) return null;
  note('Chance of a misfire', chance);
  const face = dice.roll(spec.gun.id, 'misfire', 100);
  if (face > chance.value) return null;
  const { flashShare, flashDamage } = spec.rules.misfire;
  const flashes = spec.pattern.era === 'matchlock' && face * 100 <= chance.value * flashShare.value;
  return flashes ? { flash: dice.sum(spec.gun.id, 'flash', flashDamage.value) } : {};
}

function rollBurst({ spec, gunner, decision }: ShotOrder, load: Load, dice: Dice, note: Note): boolean {
  if (decision?.firing) {
    dice.pass(spec.gun.id, 'burst');
    return decision.firing === 'burst';
  }
  const chance = burstChance(spec, gunner.hands, load);
  if (chance.value > 0) note('Chance of bursting', chance);
  return dice.under(spec.gun.id, 'burst', chance.value);
}

function rollAttack(
  { spec, gunner, sighted, decision, load: meant }: ShotOrder,
  load: Load,
  dice: Dice,
  note: Note,
): boolean {
  if (decision?.aim) {
    dice.pass(spec.gun.id, 'attack');
    return decision.aim === 'hit';
  }
  const fallsShort = load !== meant && outOfRange(spec, sighted, load) && !outOfRange(spec, sighted, meant);
  if (fallsShort) return false;
  const attack = attackOn(spec, gunner.shooter, sighted, load, decision);
  if (!attack) return true;
  note('Number needed', attack.needed);
  if (attack.modifiers.terms.length) note('Added to the d20', attack.modifiers);
  return dice.roll(spec.gun.id, 'attack', 20) >= faceNeeded(attack);
}

/** One pull of the trigger or touch of the match: misfire, burst, attack, damage. It changes nothing but the dice. */
export function resolveShot(shot: ShotOrder, dice: Dice): ShotResult {
  const { spec, gunner, sighted } = shot;
  const totals: ShotResult['totals'] = [];
  const note: Note = (label, { value, terms }) => totals.push({ label, value, terms });
  if (shot.inert && needsPowder(spec, shot.load)) return { outcome: 'dud', load: shot.load, totals };

  // Not even the DM's call makes an engine misfire or burst.
  const canFail = !weaponKind(spec.pattern).engine;
  const misfire = canFail && rollMisfire(shot, dice, note);
  if (misfire) return { outcome: 'misfire', load: shot.load, totals, ...misfire };

  const load = asLoaded(shot, dice);
  if (canFail && rollBurst(shot, load, dice, note)) {
    return { outcome: 'burst', load, totals, blast: rollBlast(spec, load, gunner.men, gunner.characters, dice) };
  }
  if (rollAttack(shot, load, dice, note)) {
    const sizes = shot.sizes ?? Array<Size>(mostStruck(spec, load)).fill(sighted.size);
    return { outcome: 'hit', load, totals, strike: rollStrike({ spec, load, sighted, sizes }, dice, note) };
  }
  if (!weaponKind(spec.pattern).scatters) return { outcome: 'miss', load, totals };
  const { id } = spec.gun;
  const scatter = {
    direction: dice.roll(id, 'direction', 8),
    yards: dice.roll(id, 'scatter', spec.rules.scatter.distance.value),
  };
  return { outcome: 'miss', load, totals, scatter };
}
