// Tells a copy of the rows that is only out of date from one with a history of its own. The commits of one run of the
// program share the first part of their stamps, and its first commit saves, as a row, the head that it went on from.
import { randomUUID } from 'node:crypto';
import { splitLines, toLine, rowOf, type Head } from './lines';

export const LINEAGE = { scope: 'store', table: 'lineage' };

/** A head that a history passed through, and the time when it went on from there. */
export interface Milestone extends Head {
  at: number;
}

const randomName = (): string => randomUUID().slice(-12);

/** A stamp of format 1 is a run by itself. */
export const runOf = ({ stamp }: Head): string => stamp.replace(/\..*/, '');
export const hasRun = ({ stamp }: Head): boolean => stamp.includes('.');

/** The next head of a run, or the first of a new one. */
export const headAfter = (revision: number, run = randomName()): Head => ({
  revision: revision + 1,
  stamp: `${run}.${randomName().slice(-6)}`,
});

export const milestoneLine = ({ revision, stamp }: Head): string =>
  toLine({ ...LINEAGE, id: stamp, value: { revision, stamp, at: Date.now() } });

export const milestonesIn = (chunks: string[]): Milestone[] =>
  chunks.flatMap(splitLines).map((line) => rowOf(line).value as Milestone);

/** Whether a history that passed through all of these heads also passed through `head`. */
export const passedThrough = (heads: Head[], head: Head): boolean =>
  heads.some((later) => runOf(later) === runOf(head) && later.revision >= head.revision);
