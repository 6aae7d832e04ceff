import { fold } from '../../shared/format';
import type { LogEntry } from '../../shared/model/log';
import type { NewRow } from './changes';
import { LOG_TABLE, type LogReader } from './log';

/** The first is short, for the first page. None is so long that a save waits long behind it. */
const RUN = { first: 200, rest: 2000 };

/** Enough of an entry to tell whether it is worth reading. */
export interface Gist extends Pick<LogEntry, 'id' | 'day' | 'notable' | 'backstory'> {
  /** As they were written, folded. */
  words: string;
  /** Its guns, and all whom it mentions. */
  ids: string[];
}

function gistOf({ id, day, notable, backstory, text, secret = '', gunIds = [], mentions = [] }: LogEntry): Gist {
  const ids = [...new Set([...gunIds, ...mentions.flatMap((mention) => mention.ids)])];
  return { id, day, notable, backstory, words: fold(`${text} ${secret}`), ids };
}

/** The gist of the log, read from its latest entry back as far as has been needed. It is empty until it is searched. */
export class LogIndex {
  /** Null for an entry that has been struck out. */
  private readonly gists = new Map<string, Gist | null>();
  /** Every entry from this id on is known. It is '' once all are. */
  private from: string | undefined;
  private reading: Promise<void> | undefined;

  constructor(private readonly log: LogReader) {}

  apply(rows: readonly NewRow[]): void {
    if (this.from === undefined && !this.reading) return;
    for (const { table, id, value } of rows) {
      if (table === LOG_TABLE) this.gists.set(id, value ? gistOf(value as LogEntry) : null);
    }
  }

  /** The ids of those that pass among the next stretch of entries before this one, latest first, and where it ends. */
  async stretch(before: string | undefined, passes: (gist: Gist) => boolean): Promise<{ ids: string[]; from: string }> {
    while (this.from === undefined || (this.from && before !== undefined && this.from >= before)) await this.readRun();
    const { from } = this;
    const ids: string[] = [];
    for (const gist of this.gists.values()) {
      if (gist && passes(gist) && gist.id >= from && (before === undefined || gist.id < before)) ids.push(gist.id);
    }
    return { ids: ids.sort().reverse(), from };
  }

  /** Reads the rest meanwhile. Whatever stops it is met again by the search that needs it. */
  readAhead(): void {
    const readAll = async (): Promise<void> => {
      while (this.from !== '') await this.readRun();
    };
    readAll().catch(() => undefined);
  }

  private readRun(): Promise<void> {
    const last = this.from === undefined ? RUN.first : RUN.rest;
    return (this.reading ??= this.log({ before: this.from, last })
      .then((run) => {
        // What was saved meanwhile is the newer.
        for (const entry of run.toReversed()) if (!this.gists.has(entry.id)) this.gists.set(entry.id, gistOf(entry));
        this.from = (run.length === last && run[0]?.id) || '';
      })
      .catch((error: unknown) => {
        // With nothing known, changes are no longer noted, so those that were would go stale.
        if (this.from === undefined) this.gists.clear();
        throw error;
      })
      .finally(() => (this.reading = undefined)));
  }
}
