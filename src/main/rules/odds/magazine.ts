import type { Forecast } from '../../../shared/contract/planner';
import { number, percent } from '../../../shared/format';
import type { Stores } from '../../../shared/model/stores';
import { drawShot, lacking } from '../supplies';
import type { ForecastGun } from './gunfire';
import type { LikeGuns } from './outlook';
import type { Checkpoint, Outlay } from './siege';

/** Changes the stores. Gives what ran out, or null. */
function draw(stores: Stores, { spec, load }: ForecastGun, shots: number): string | null {
  for (let shot = 0; shot < shots; shot++) {
    const lack = lacking(stores, spec, load);
    if (lack) return lack;
    drawShot(stores, spec, load);
  }
  return null;
}

/** The first round, counted from 0, in which the stores could fail: that is, if no gun bursts or misfires. */
function firstWant(
  stores: Stores,
  kinds: readonly LikeGuns[],
  rounds: number,
  checkpoint: Checkpoint,
): { round: number; lack: string; gun: ForecastGun } | null {
  const left = structuredClone(stores);
  const groups = kinds.map(({ guns, fire }) => ({ guns, rounds: fire.rounds(true) }));
  for (let round = 0; round < rounds; round++) {
    checkpoint();
    for (const { guns, rounds } of groups) {
      const [outcome] = rounds.next().value ?? [];
      const lack = outcome && draw(left, guns[0], (outcome.to - outcome.from) * guns.length);
      if (lack) return { round, lack, gun: guns[0] };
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
  const kinds = [...outlays.keys()].filter(({ guns }) => guns[0].supplied);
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
    (kind) => !draw(left, kind.guns[0], Math.ceil((outlays.get(kind)?.shots ?? 0) * kind.guns.length - 1e-9)),
  );
  const verdict = meetsAverage ? 'is in doubt, though it holds what an average siege uses' : 'is likely to run out';
  return {
    verdict: meetsAverage ? 'doubtful' : 'short',
    text: `The magazine ${verdict}. If no gun bursts it fails in ${fails}; ${before}.`,
  };
}
