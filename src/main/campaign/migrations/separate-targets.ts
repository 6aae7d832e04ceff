import { z } from 'zod';
import { migration } from './migration';

const target = z.looseObject({ kind: z.string(), points: z.number(), fallen: z.number() });

/** In format 1 a wall or a gun fell as a creature does, and could flee. Parsing drops the fields of other kinds. */
export const separateTargets = migration({ fights: z.array(z.looseObject({ targets: z.array(target) })) }, (old) => ({
  fights: old.fights.map((fight) => ({
    ...fight,
    targets: fight.targets.map((one) => {
      if (one.kind === 'creature') return one;
      return { ...one, taken: one.fallen ? one.points : one.taken, shaken: one.shaken === 'fled' ? null : one.shaken };
    }),
  })),
}));
