import { migration } from './migration';

/** Format 1 had no players' window. */
export const showNothing = migration({}, () => ({ shown: { handout: null, fight: null } }));
