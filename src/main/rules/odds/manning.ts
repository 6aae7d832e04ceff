import { sumOf } from '../../../shared/lists';
import { GunCourse, type Gunfire, type RoundOutcome } from './gun-course';
import type { Spread } from './spread';

/** One way to man one kind of gun. */
export interface Manning {
  kind: number;
  /** How many guns of the kind there are, however they are manned. */
  stock: number;
  men: number;
  priceCp: number;
  /** Shots that are already paid for. */
  freeShots: number;
  fire: Gunfire;
}

/** A manning with what a search needs to know of it. */
export interface Gauged extends Manning {
  /** By the deadline, had the wall stood. */
  damage: Spread;
  stride: number;
  meanHalves: number;
  /** The least that it can be expected to pay for a half point, and the worth of its free shots. */
  cpPerHalf: number;
  freeCp: number;
}

export function gauge(manning: Manning, points: number, rounds: number): Gauged {
  const { fire, freeShots } = manning;
  const halves = Math.ceil(points * 2);
  const course = new GunCourse(fire, halves);
  const turns = fire.rounds();
  let outcomes: RoundOutcome[] = [{ from: 0, to: 0, chance: 1 }];
  for (let round = 0; round < rounds && outcomes.some(({ to }) => course.after(to).whole.chances.length > 0); round++) {
    const next = turns.next().value;
    if (next?.length) outcomes = next;
  }
  const damage = course.damage(outcomes);
  const shots = Array.from({ length: Math.max(...outcomes.map(({ to }) => to)) }, (_, index) => fire.shot(index));
  const prices = shots.map(({ cp, hits }) => cp / sumOf(hits, (hit) => hit.halves * hit.chance));
  return {
    ...manning,
    damage,
    stride: course.stride,
    meanHalves: damage.chances.reduce((sum, p, at) => sum - p * (halves - (damage.from + at) * course.stride), halves),
    cpPerHalf: prices.reduce((least, price) => (price < least ? price : least), Number.MAX_VALUE),
    freeCp: sumOf(shots.slice(0, freeShots), ({ cp }) => cp),
    fire: {
      halves: fire.halves,
      rounds: () => fire.rounds(),
      shot: (index) => (index < freeShots ? { ...fire.shot(index), cp: 0 } : fire.shot(index)),
    },
  };
}
