import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Stores } from '../../../shared/model/stores';
import { nearest, ROUNDS_PER_DAY } from '../../../shared/units';
import { seededState } from '../dice';
import type { Loading } from '../firing/schedule';
import { clearedIn } from '../firing/timing';
import { mostShored } from '../platforms/walls';
import type { ForecastFire, ForecastGun, Ground, LikeGuns } from './gunfire';
import { Magazine } from './magazine';
import type { Checkpoint } from './chain';
import type { Outlay, SiegeOdds } from './siege';

// The exact sum needs guns that are independent. A shared magazine and a night's shoring both tie them together, so
// such a siege is played out many times instead, with the same odds for each shot and always the same dice.

const TRIALS = { most: 4000, least: 200 };
/** No more trials are begun after so many shots in all, which keeps a very large question to seconds. */
const MOST_SHOTS = 3e6;

/** A gun that had nothing to fire before the wall fell. */
export interface Want {
  /** In how many of the trials, from 0 to 1. */
  chance: number;
  /** The earliest of them: its round or day counted from 0, and whether any shot had been fired. */
  step: number;
  atOnce: boolean;
  text: string;
}

export interface PlayedOdds extends SiegeOdds {
  trials: number;
  want: Want | null;
}

/** One gun in one trial. */
interface Played {
  gun: ForecastGun;
  fire: ForecastFire;
  outlay: Outlay;
  loading: Loading;
  shots: number;
  shotsToday: number;
  /** Burst, or with nothing left to fire. */
  out: boolean;
  next: number;
}

class Trial {
  shots = 0;
  want: Omit<Want, 'chance'> | null = null;
  private halves: number;
  private readonly guns: Played[];

  constructor(
    kinds: readonly { kind: LikeGuns; outlay: Outlay }[],
    private readonly ground: Ground,
    private readonly magazine: Magazine,
    private readonly random: () => number,
  ) {
    this.halves = Math.ceil(ground.points * 2);
    this.guns = kinds.flatMap(({ kind: { guns, fire }, outlay }) =>
      guns.map((gun) => ({ gun, fire, outlay, loading: fire.start, shots: 0, shotsToday: 0, out: false, next: 0 })),
    );
    magazine.fill();
  }

  /** The round or day of the breach, counted from 0, or null. */
  play(steps: number): number | null {
    const { round: first, bombardment } = this.ground;
    if (!bombardment) {
      const round = this.exchange(first, first + steps, (round) => round - first);
      return round === null ? null : round - first;
    }
    const rules = this.guns[0]?.gun.spec.rules;
    for (let day = 0; rules && day < steps; day++) {
      const dawn = bombardment.dawn + day * ROUNDS_PER_DAY;
      const atDawn = this.halves + (day === 0 ? 2 * bombardment.lostToday : 0);
      for (const gun of this.guns) {
        gun.shotsToday = day === 0 ? (gun.gun.shotsToday ?? 0) : 0;
        if (dawn > first) gun.loading = { ...gun.loading, readyAt: dawn, emptied: 0 };
      }
      if (this.exchange(dawn, dawn + rules.siege.light.value, () => day) !== null) return day;
      this.halves += 2 * Math.min(bombardment.shoring, mostShored(rules, (atDawn - this.halves) / 2));
    }
    return null;
  }

  /** All fire from one round up to another. Gives the round of the breach, or null. */
  private exchange(from: number, until: number, stepOf: (round: number) => number): number | null {
    for (const gun of this.guns) this.wait(gun, from, Math.max(from, this.ground.round, gun.fire.start.freeIn));
    for (;;) {
      const round = this.guns.reduce((soonest, { next }) => Math.min(soonest, next), Infinity);
      if (round >= until) return null;
      for (const gun of this.guns) if (gun.next === round) this.wait(gun, from, this.pull(gun, round, stepOf(round)));
      if (this.halves <= 0) return round;
    }
  }

  private wait(gun: Played, dawn: number, until: number): void {
    const { schedule, due } = gun.fire;
    const round = due ? Math.max(until, dawn - 1 + (due[gun.shotsToday] ?? Infinity)) : until;
    gun.next = gun.out ? Infinity : schedule.nextRound(gun.loading, round);
  }

  /** Gives the first round in which it could try again. */
  private pull(played: Played, round: number, step: number): number {
    const { gun, fire, outlay } = played;
    for (const after of fire.schedule.shotsIn(played.loading, round)) {
      const lack = this.magazine.lacking(gun);
      if (lack) {
        this.want ??= { step, atOnce: round === this.ground.round, text: `${gun.spec.gun.name} has ${lack}` };
        played.out = true;
        break;
      }
      const { misfire, burst, hits, powderLb, cp } = fire.shot(played.shots);
      this.shots += 1;
      if (this.random() < misfire) return clearedIn(gun.spec, round);
      this.magazine.draw(gun);
      played.loading = after;
      played.shots += 1;
      played.shotsToday += 1;
      outlay.shots += 1;
      outlay.powderLb += powderLb;
      outlay.cp += cp;
      let roll = this.random() - burst;
      if (roll < 0) {
        outlay.bursts += 1;
        played.out = true;
        break;
      }
      this.halves -= hits.find(({ chance }) => (roll -= chance) < 0)?.halves ?? 0;
      if (fire.due && played.shotsToday >= fire.due.length) break;
    }
    return round + 1;
  }
}

/** Without `stores`, no gun runs short. Chances are to the nearest hundredth, since they are no surer than that. */
export function playedOdds(
  kinds: readonly LikeGuns[],
  ground: Ground,
  steps: number,
  stores: Stores | undefined,
  checkpoint: Checkpoint = () => undefined,
): PlayedOdds {
  const generator = xoroshiro128plusFromState(seededState(1));
  const random = (): number => uniformFloat64(generator);
  const magazine = new Magazine(stores, kinds);
  const tallied = kinds.map((kind) => ({ kind, outlay: { shots: 0, bursts: 0, powderLb: 0, cp: 0 } }));
  const falls = Array.from({ length: steps }, () => 0);
  const wants: NonNullable<Trial['want']>[] = [];
  let [trials, shots] = [0, 0];
  for (; trials < TRIALS.most && (trials < TRIALS.least || shots < MOST_SHOTS); trials++) {
    checkpoint();
    const trial = new Trial(tallied, ground, magazine, random);
    const step = trial.play(steps);
    if (step !== null) falls[step] = (falls[step] ?? 0) + 1;
    if (trial.want) wants.push(trial.want);
    shots += trial.shots;
  }
  let fallen = 0;
  const [earliest] = wants.sort((a, b) => a.step - b.step);
  return {
    trials,
    want: earliest ? { ...earliest, chance: wants.length / trials } : null,
    breachedBy: falls.map((count) => nearest((fallen += count) / trials, 100)),
    outlays: tallied.map(({ kind, outlay: { shots, bursts, powderLb, cp } }) => {
      const many = trials * kind.guns.length;
      return { shots: shots / many, bursts: bursts / many, powderLb: powderLb / many, cp: cp / many };
    }),
  };
}
