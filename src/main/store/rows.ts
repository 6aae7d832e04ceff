/** A row's address. The scope is a campaign's id, or `library` for the list of campaigns. */
export interface RowKey {
  scope: string;
  table: string;
  id: string;
}

export interface Row extends RowKey {
  /** Plain JSON. In a commit, `null` removes the row. */
  value: unknown;
  /** The value as text, from a caller that has had to measure it. */
  json?: string;
  /** Words that the row can be found by. */
  tags?: string[];
}

/** Rows come back in the order of their ids. */
export interface RowQuery {
  scope: string;
  table: string;
  /** Only these rows. */
  ids?: string[];
  /** Only rows with any of these tags. */
  tags?: string[];
  /** Only the last so many of the rows that match. */
  last?: number;
  /** Only rows whose id sorts before this one. */
  before?: string;
}

/** Durable rows. It knows nothing of guns. */
export interface RowStore {
  /** Saves all of the rows or none, and gives the new revision. Refuses with the cause if the disk does. */
  commit(rows: Row[]): Promise<number>;
  read(query: RowQuery): Promise<Row[]>;
}

export interface Store extends RowStore {
  /** Waits until what has been committed is in the second copy too, which a long commit reaches a moment later. */
  copied(): Promise<void>;
  /** Waits for writes under way. */
  close(): Promise<void>;
}
