import { z } from 'zod';
import { migration } from './migration';

const reads = {
  fights: z.array(z.looseObject({ stations: z.array(z.looseObject({ targetId: z.string().nullable() })) })),
};

/** In format 1 every target was the DM's choice. */
export const directGuns = migration(reads, ({ fights }) => ({
  fights: fights.map((fight) => ({
    ...fight,
    stations: fight.stations.map((station) => ({ ...station, directed: station.targetId !== null })),
  })),
}));
