import type { Database, DatabaseState } from './database';
import { ifDamaged } from './faults';
import { chunksIn } from './journal';
import { readJournal } from './journal-reads';
import { hasRun, LINEAGE, milestoneLine, milestonesIn, passedThrough, type Milestone } from './lineage';
import { overlay, rowOf, toLine, withoutRemovals, type Head } from './lines';
import type { Row } from './rows';
import { dumpOf } from './salvage';
import { isUnbroken, type Survey } from './survey';

/** Makes one set of rows of two, losing nothing, and says so for the DM. What is in `first` keeps its place. */
export type Merge = (first: Row[], second: Row[]) => { rows: Row[]; told: string };

/** One side's rows. */
export interface SavedHistory {
  head: Head;
  rows: Row[];
}

/** Whether neither side is known to be an earlier state of the other. */
export async function areApart(folder: string, journal: Survey, database: Database, head: Head): Promise<boolean> {
  const commits = [...journal.links.values()];
  const latest = commits.reduce((a, b) => (b.revision > a.revision ? b : a), journal.head);
  if (head.revision === 0 || latest.revision === 0) return false;
  if (journal.links.has(head.stamp) || passedThrough(commits, head)) return false;
  // Format 1 kept no lineage, and damage is the likelier cause.
  if (journal.hurt && !hasRun(latest)) return false;
  const saved = await database.read(LINEAGE).catch(ifDamaged([]));
  if (passedThrough([head, ...milestonesIn(saved)], latest)) return false;
  if (!isUnbroken(journal)) return true;
  return !passedThrough(milestonesIn(await readJournal(folder, journal.head.revision, LINEAGE)), head);
}

async function historyOf(head: Head, chunks: AsyncIterable<string>): Promise<SavedHistory> {
  const lines = new Map<string, string>();
  for await (const chunk of chunks) overlay(lines, chunk);
  return { head, rows: Array.from(withoutRemovals(lines), rowOf) };
}

const isLineage = ({ scope }: Row): boolean => scope === LINEAGE.scope;
const lastUsed = ({ rows }: SavedHistory): number =>
  rows.filter(isLineage).reduce((latest, { value }) => Math.max(latest, (value as Milestone).at), 0);

/** Both sides. The first is the one that is `shown` already, or else the one last used. */
export async function readHistories(
  journal: Survey,
  database: Database,
  state: DatabaseState & { head: Head },
  shown: Head,
): Promise<[SavedHistory, SavedHistory]> {
  const both: [SavedHistory, SavedHistory] = [
    await historyOf(state.head, dumpOf(database, state)),
    await historyOf(journal.head, chunksIn(journal.files, journal.head.revision)),
  ];
  const showing = ({ head }: SavedHistory): number => Number(head.stamp === shown.stamp);
  return both.sort((a, b) => showing(b) - showing(a) || lastUsed(b) - lastUsed(a) || b.head.revision - a.head.revision);
}

/** The result descends from both, so that a repair which is cut short does not merge them twice. */
export function mergeHistories(both: [SavedHistory, SavedHistory], merge: Merge): { lines: string[]; told: string } {
  const own = ({ rows }: SavedHistory): Row[] => rows.filter((row) => !isLineage(row));
  const { rows, told } = merge(own(both[0]), own(both[1]));
  const lineage = new Map<string, string>();
  for (const { head, rows: all } of both) {
    for (const line of [...all.filter(isLineage).map(toLine), milestoneLine(head)]) overlay(lineage, line);
  }
  return { lines: [...rows.map(toLine), ...lineage.values()], told };
}
