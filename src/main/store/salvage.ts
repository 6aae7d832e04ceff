import type { Database, DatabaseState } from './database';
import { DatabaseFault, isDamage } from './faults';
import { overlay } from './lines';
import { addSums } from './pages';
import { follow, framesOf, type Survey } from './survey';

/** Every row that the database can still give. After the last, it throws if they were not all there. */
export async function* dumpOf(database: Database, state: DatabaseState): AsyncGenerator<string> {
  let sum = 0;
  for (let after: string | undefined = ''; after !== undefined;) {
    const dump = await database.dump(after);
    yield* dump.chunks;
    sum = addSums(sum, dump.sum);
    after = dump.next;
  }
  if (!state.head || sum !== state.sum) throw new DatabaseFault('damaged', 'its rows do not add up');
}

export interface Salvage {
  lines: Map<string, string>;
  /** The rows are exactly those of the newest revision that either side knows of. */
  complete: boolean;
  /** The database was sound, and only behind. */
  databaseWhole: boolean;
}

/** The newest readable version of every row, when neither side is enough alone. */
export async function salvage(journal: Survey, database: Database, state: DatabaseState | null): Promise<Salvage> {
  const saved = new Map<string, string>();
  let databaseWhole = state !== null && state.head?.revision !== 0;
  try {
    if (state) for await (const chunk of dumpOf(database, state)) overlay(saved, chunk);
  } catch (error) {
    if (!isDamage(error)) throw error;
    databaseWhole = false;
  }

  const known = state?.head?.revision ?? 0;
  const journalWhole = journal.head.revision >= Math.max(journal.top, known, 1);
  // Rows of no known revision give way to whatever the journal has.
  const older = new Map<string, string>();
  const newer = new Map<string, string>();
  for await (const frame of framesOf(journal.files)) {
    // Past the top is only a commit that was never finished.
    if (!frame || frame.revision > journal.top) continue;
    if (frame.revision > known || journalWhole) overlay(newer, frame.chunk());
    else if (!databaseWhole) overlay(older, frame.chunk());
  }
  if (journalWhole) return { lines: newer, complete: true, databaseWhole };
  const complete = databaseWhole && !!state?.head && follow(journal.links, state.head).revision >= journal.top;
  return { lines: new Map([...older, ...saved, ...newer]), complete, databaseWhole };
}
