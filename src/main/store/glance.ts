import { join } from 'node:path';
import { Refusal } from '../../shared/result';
import { each, inSteps } from '../long-work';
import type { JournalFrame } from './frames';
import { prefixOf, tableOf, toRow, type Head } from './lines';
import type { Row, RowQuery, Store } from './rows';
import { Selection } from './select';
import { currentFiles, isUnbroken, listFiles, survey } from './survey';

/** A store whose two copies have been compared. */
export interface CheckedStore extends Store {
  readonly head: Head;
  /** Has the database go through these rows, and mends it if it cannot. */
  verify(query: RowQuery): Promise<void>;
}

/** What the journal alone says: by table, every line that it has for it, oldest first. */
interface Glance {
  head: Head;
  tables: Map<string, string[]>;
  /** The names of the tables that it leaves out. */
  passedOver: ReadonlySet<string>;
}

/** Nothing, if the journal is not perfectly whole. Whatever is wrong with it is for opening the store to meet. */
export async function glanceAt(userData: string, passedOver: ReadonlySet<string>): Promise<Glance | undefined> {
  const tables: Glance['tables'] = new Map();
  function note(frame: JournalFrame): void {
    for (const line of frame.linesBut(passedOver)) {
      const table = tableOf(line);
      if (!tables.get(table)?.push(line)) tables.set(table, [line]);
    }
  }
  const found = await listFiles(join(userData, 'journal'))
    .then((files) => survey(currentFiles(files), note))
    .catch(() => undefined);
  return found && isUnbroken(found) && !found.hurt ? { head: found.head, tables, passedOver } : undefined;
}

/**
 * The store at the start. It reads from a glance at the journal, so that the first screen need not wait for the
 * database's window. The store proper is opened by `check`, or by whatever needs it sooner.
 */
export class GlancingStore implements Store {
  private readonly glancedAt: RowQuery[] = [];
  private opening: Promise<CheckedStore> | undefined;

  constructor(
    private glance: Promise<Glance | undefined> | undefined,
    private readonly open: () => Promise<CheckedStore>,
  ) {}

  /** Whether what has been read so far stands. If not, all but the glance is refused until `startOver`. */
  async check(): Promise<boolean> {
    const [store, glance] = await Promise.all([this.opened(), this.glance]);
    if (glance && glance.head.stamp !== store.head.stamp) return false;
    this.startOver();
    // Damage to the database shows only when it is read, and must be found while the journal can mend it.
    for (const query of this.glancedAt.splice(0)) await store.verify(query);
    return true;
  }

  /** Lets go of the glance. */
  startOver(): void {
    this.glance = undefined;
  }

  async read(query: RowQuery): Promise<Row[]> {
    const { scope, table } = query;
    const glance = await this.glance;
    if (!glance || glance.passedOver.has(table)) return (await this.checked()).read(query);
    this.glancedAt.push(query);
    const lines = new Selection(query).add(glance.tables.get(prefixOf(scope, table)) ?? []).lines();
    return inSteps(each(lines, (line) => toRow(line, scope, table)));
  }

  async commit(rows: Row[]): Promise<number> {
    return (await this.checked()).commit(rows);
  }

  async copied(): Promise<void> {
    await (await this.opening)?.copied();
  }

  async close(): Promise<void> {
    await (await this.opening)?.close();
  }

  private opened(): Promise<CheckedStore> {
    return (this.opening ??= this.open());
  }

  private async checked(): Promise<Store> {
    if (await this.check()) return this.opened();
    throw new Refusal('cancelled', 'Your campaigns were being repaired. Try again.');
  }
}
