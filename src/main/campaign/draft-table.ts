import { createDraft, current, isDraft, type Draft } from 'immer';
import type { TableName } from '../../shared/model/campaign';
import { missing, type Rows } from './campaign';

/** A table as one command sees it. Only the rows that it edits become drafts, so a large campaign costs no more. */
export class DraftTable<Row extends { id: string }> implements Rows<Row> {
  private readonly touched = new Map<string, Row | null>();
  private grown = 0;

  constructor(
    private readonly name: TableName,
    /** As it was before the command. */
    readonly base: Rows<Row>,
  ) {}

  get size(): number {
    return this.base.size + this.grown;
  }

  /** Of the rows that the command has added, edited or removed. */
  get touchedIds(): string[] {
    return [...this.touched.keys()];
  }

  find(id: string): Row | undefined {
    const row = this.touched.get(id);
    return row === undefined ? this.base.find(id) : (row ?? undefined);
  }

  get(id: string): Row {
    return this.find(id) ?? missing(this.name, id);
  }

  all(): Row[] {
    if (this.touched.size === 0) return this.base.all();
    const added = [...this.touched.keys()].filter((id) => !this.base.find(id));
    const rows = this.base.all().map((row) => (this.touched.has(row.id) ? this.find(row.id) : row));
    return [...rows, ...added.map((id) => this.find(id))].filter((row) => row !== undefined);
  }

  /** The row, to be changed in place. */
  edit(id: string): Row {
    const row = this.get(id);
    if (this.touched.has(id)) return row;
    const draft = createDraft(row) as Row;
    this.touched.set(id, draft);
    return draft;
  }

  /** Adds the row, or replaces the one with its id. The row must be the command's own to change. */
  put(row: Row): Row {
    if (!this.find(row.id)) this.grown += 1;
    this.touched.set(row.id, row);
    return row;
  }

  remove(id: string): void {
    this.get(id);
    this.grown -= 1;
    this.touched.set(id, null);
  }

  changes(): { id: string; before: Row | null; after: Row | null }[] {
    return [...this.touched].flatMap(([id, row]) => {
      const before = this.base.find(id) ?? null;
      const after = row && isDraft(row) ? (current(row as Draft<Row>) as Row) : row;
      return after === before ? [] : [{ id, before, after }];
    });
  }
}
