import type { Forecast } from '../../../shared/contract/planner';
import { number, percent } from '../../../shared/format';
import type { Stores } from '../../../shared/model/stores';
import { drawShot, lacking, withOwnCount } from '../supplies';
import type { ForecastGun } from './gunfire';
import type { LikeGuns } from './outlook';
import type { Checkpoint, Outlay } from './siege';

interface Want {
  lack: string;
  gun: ForecastGun;
}

function copied({ guns }: LikeGuns): ForecastGun[] {
  return guns.flatMap((gun) => (gun.supplied ? { ...gun, spec: withOwnCount(gun.spec) } : []));
}

/** Changes the stores and the guns, which fire so many shots between them. Gives what ran out, or null. */
function draw(stores: Stores, guns: ForecastGun[], shots: number): Want | null {
  for (let shot = 0; shot < shots; shot++) {
    const gun = guns[shot % guns.length];
    if (!gun) break;
    const lack = lacking(stores, gun.spec, gun.load);
    if (lack) return { lack, gun };
    drawShot(stores, gun.spec, gun.load);
  }
  return null;
}

/** The first round, counted from 0, in which the stores could fail: that is, if no gun bursts or misfires. */
function firstWant(
  stores: Stores,
  kinds: readonly LikeGuns[],
  rounds: number,
  checkpoint: Checkpoint,
): (Want & { round: number }) | null {
  const left = structuredClone(stores);
  const groups = kinds.map((kind) => ({ guns: copied(kind), rounds: kind.fire.rounds(true) }));
  for (let round = 0; round < rounds; round++) {
    checkpoint();
    for (const { guns, rounds } of groups) {
      const [outcome] = rounds.next().value ?? [];
      const want = outcome && draw(left, guns, (outcome.to - outcome.from) * guns.length);
      if (want) return { round, ...want };
    }
  }
  return null;
}

/** Whether the stores will last, by drawing on a copy of them just as firing does. */
export function magazineOf(
  stores: Stores,
  outlays: ReadonlyMap<LikeGuns, Outlay>,
  breachedBy: readonly number[],
  firstRound: number,
  checkpoint: Checkpoint,
): Forecast['magazine'] {
  const kinds = [...outlays.keys()].filter(({ guns }) => guns.some((gun) => gun.supplied));
  if (kinds.length === 0) return null;
  const want = firstWant(stores, kinds, breachedBy.length, checkpoint);
  if (!want) return { verdict: 'sure', text: 'The magazine will last, even if every gun fires to the last round.' };

  const lack = `${want.gun.spec.gun.name} has ${want.lack}`;
  if (want.round === 0) return { verdict: 'short', text: `The magazine will not serve the first volley: ${lack}.` };
  const inTime = breachedBy[want.round - 1] ?? 0;
  const fails = `round ${number(firstRound + want.round)}, when ${lack}`;
  const before = `a breach before then ${inTime > 0 ? `is ${percent(inTime)} likely` : 'is impossible'}`;
  if (inTime >= 0.5) {
    return { verdict: 'likely', text: `The magazine is likely to last. It cannot fail until ${fails}, and ${before}.` };
  }
  const left = structuredClone(stores);
  const meetsAverage = kinds.every(
    (kind) => !draw(left, copied(kind), Math.ceil((outlays.get(kind)?.shots ?? 0) * kind.guns.length - 1e-9)),
  );
  const verdict = meetsAverage ? 'is in doubt, though it holds what an average siege uses' : 'is likely to run out';
  return {
    verdict: meetsAverage ? 'doubtful' : 'short',
    text: `The magazine ${verdict}. If no gun bursts it fails in ${fails}; ${before}.`,
  };
}
