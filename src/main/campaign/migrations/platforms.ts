import { migration } from './migration';

/** Format 1 saved no stronghold and no ship. */
export const addPlatforms = migration({}, () => ({ strongholds: [], ships: [] }));
