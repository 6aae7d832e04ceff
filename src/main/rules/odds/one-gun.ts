import type { DamageOdds, GunOdds, Life } from '../../../shared/contract/planner';
import { diceOf } from '../../../shared/dice';
import { USUAL_LOAD } from '../../../shared/model/load';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Hands } from '../bursting';
import { woundOf } from '../damage';
import { figure } from '../figures';
import type { GunSpec } from '../gun-spec';
import { comingBurstChances } from '../survival';
import type { Checkpoint } from './chain';
import { endOf } from './spread';
import { diceSpread, killChance, meanOf, woundSpread } from './wounds';

const MOST_BARS = 60;
/** Wear has done its worst long before, so from here on a gun's risk only repeats itself. */
const LONGEST_LIFE = 20_000;

function damageOdds(spec: GunSpec, large: boolean, checkpoint: Checkpoint): DamageOdds {
  const spread = woundSpread(woundOf(spec, large, USUAL_LOAD, 'medium'), checkpoint);
  const width = Math.ceil(spread.chances.length / MOST_BARS);
  return {
    mean: meanOf(spread),
    killsSoldier: killChance(spread, diceSpread(diceOf(spec.rules.yardstick.soldier.value), checkpoint)),
    bars: Array.from({ length: Math.ceil(spread.chances.length / width) }, (_, bar) => ({
      least: spread.from + bar * width,
      most: Math.min(spread.from + (bar + 1) * width, endOf(spread)) - 1,
      chance: spread.chances.slice(bar * width, (bar + 1) * width).reduce((sum, chance) => sum + chance, 0),
    })),
  };
}

function lifeOf(spec: GunSpec, hands: Hands, shots: number, serviceEvery: number): Life {
  const chances = comingBurstChances(spec, hands, USUAL_LOAD, serviceEvery);
  const survives: number[] = [];
  let [survival, safeShots] = [1, 0];
  for (let shot = 0; shot < shots || (survival > 1e-12 && shot < LONGEST_LIFE); shot++) {
    survival *= 1 - chances.next().value / 100;
    safeShots += survival;
    if (shot < shots) survives.push(survival);
  }
  return { survives, safeShots: survival > 1e-6 ? null : safeShots };
}

export interface GunQuestion {
  spec: GunSpec;
  hands: Hands;
  shots: number;
}

export function gunOdds({ spec, hands, shots }: GunQuestion, checkpoint: Checkpoint): GunOdds {
  const serviceEvery = spec.rules.burst.safeShots.value;
  const fires = !spec.gun.wrecked && weaponKind(spec.pattern).firearm;
  return {
    experienced: hands.experienced,
    engine: weaponKind(spec.pattern).engine,
    barrels: figure(spec, 'barrels'),
    banded: figure(spec, 'shortModifier') !== figure(spec, 'longModifier'),
    damage: { man: damageOdds(spec, false, checkpoint), large: damageOdds(spec, true, checkpoint) },
    wrecked: spec.gun.wrecked,
    life: fires
      ? {
          serviceEvery,
          neglected: lifeOf(spec, hands, shots, Infinity),
          serviced: lifeOf(spec, hands, shots, serviceEvery),
        }
      : null,
  };
}
