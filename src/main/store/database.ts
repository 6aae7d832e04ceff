import type { Head } from './lines';
import type { RowQuery } from './rows';

/** A stretch of everything that can still be read. */
export interface Dump {
  chunks: string[];
  /** Of the pages that were read whole. */
  sum: number;
  /** Where to go on from, if anywhere. */
  next?: string;
}

export interface DatabaseState {
  format: number;
  /** Null if there are rows but no telling which revision they are of. */
  head: Head | null;
  /** What the sums of a whole dump come to. */
  sum: number;
  /** Nothing was ever written to it, or all that was is gone. */
  blank: boolean;
}

/** How many characters the rows take, and the most that they have taken in this database. */
export interface RowsSize {
  now: number;
  peak: number;
}

/** What the store's window does for main. Calls are made one at a time, `open` first. */
export interface Tables {
  open(): Promise<DatabaseState>;
  /** Keeps the start of a long commit in memory, for the next `apply`. */
  hold(chunks: string[]): Promise<void>;
  apply(chunks: string[], head: Head | null): Promise<void>;
  /** Housekeeping for a quiet moment. It changes no row. */
  tidy(): Promise<RowsSize>;
  read(query: RowQuery): Promise<string[]>;
  /** Reads them, and only says whether it could. */
  verify(query: RowQuery): Promise<void>;
  dump(after: string): Promise<Dump>;
}

/** The database as main sees it. Every failure is a `DatabaseFault`. */
export interface Database extends Omit<Tables, 'hold'> {
  /** Deletes everything, and opens it again empty. */
  reset(): Promise<void>;
  /** Copies its files, as they are, into a folder. */
  copyTo(folder: string): Promise<void>;
  /** What its files take on the disk. */
  bytes(): Promise<number>;
  close(): void;
}
