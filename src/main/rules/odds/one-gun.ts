import type { DamageOdds, GunOdds, Life } from '../../../shared/contract/planner';
import { diceOf } from '../../../shared/dice';
import { USUAL_LOAD } from '../../../shared/model/load';
import type { Hands } from '../bursting';
import { woundOf } from '../damage';
import { figure } from '../figures';
import type { Piece } from '../piece';
import { comingBurstChances } from '../survival';
import type { Checkpoint } from './siege';
import { endOf } from './spread';
import { diceSpread, killChance, meanOf, woundSpread } from './wounds';

const MOST_BARS = 60;
/** Wear has done its worst long before, so from here on a gun's risk only repeats itself. */
const LONGEST_LIFE = 20_000;

function damageOdds(piece: Piece, large: boolean, checkpoint: Checkpoint): DamageOdds {
  const spread = woundSpread(woundOf(piece, large, USUAL_LOAD, 'medium'), checkpoint);
  const width = Math.ceil(spread.chances.length / MOST_BARS);
  return {
    mean: meanOf(spread),
    killsSoldier: killChance(spread, diceSpread(diceOf(piece.rules.yardstick.soldier.value), checkpoint)),
    bars: Array.from({ length: Math.ceil(spread.chances.length / width) }, (_, bar) => ({
      least: spread.from + bar * width,
      most: Math.min(spread.from + (bar + 1) * width, endOf(spread)) - 1,
      chance: spread.chances.subarray(bar * width, (bar + 1) * width).reduce((sum, chance) => sum + chance, 0),
    })),
  };
}

function lifeOf(piece: Piece, hands: Hands, shots: number, serviceEvery: number): Life {
  const chances = comingBurstChances(piece, hands, USUAL_LOAD, serviceEvery);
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
  piece: Piece;
  hands: Hands;
  shots: number;
}

export function gunOdds({ piece, hands, shots }: GunQuestion, checkpoint: Checkpoint): GunOdds {
  const serviceEvery = piece.rules.burst.safeShots.value;
  const fires = !piece.gun.wrecked && piece.pattern.family !== 'charge';
  return {
    experienced: hands.experienced,
    barrels: figure(piece, 'barrels'),
    banded: figure(piece, 'shortModifier') !== figure(piece, 'longModifier'),
    damage: { man: damageOdds(piece, false, checkpoint), large: damageOdds(piece, true, checkpoint) },
    wrecked: piece.gun.wrecked,
    life: fires
      ? {
          serviceEvery,
          neglected: lifeOf(piece, hands, shots, Infinity),
          serviced: lifeOf(piece, hands, shots, serviceEvery),
        }
      : null,
  };
}
