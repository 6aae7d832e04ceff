import { isRemoval, keyOf, prefixOf, tagsOf } from './lines';
import type { RowQuery } from './rows';

export const lastOf = <Item>(items: Item[], count = Infinity): Item[] => items.slice(Math.max(0, items.length - count));

/** Answers a query from lines given oldest first, where a later line replaces or removes an earlier one. */
export class Selection {
  private readonly table: string;
  private readonly ids: Set<string> | undefined;
  private readonly tags: Set<string> | undefined;
  private readonly found = new Map<string, string>();

  constructor(private readonly query: RowQuery) {
    this.table = prefixOf(query.scope, query.table);
    this.ids = query.ids && new Set(query.ids);
    this.tags = query.tags && new Set(query.tags);
  }

  add(lines: string[]): this {
    const { table, ids, tags, query } = this;
    for (const line of lines) {
      if (!line.startsWith(table)) continue;
      const id = keyOf(line).slice(table.length);
      if ((ids && !ids.has(id)) || (query.before !== undefined && id >= query.before)) continue;
      if (isRemoval(line) || (tags && !tagsOf(line).some((tag) => tags.has(tag)))) this.found.delete(id);
      else this.found.set(id, line);
    }
    return this;
  }

  lines(): string[] {
    return lastOf([...this.found.keys()].sort(), this.query.last).map((id) => this.found.get(id) as string);
  }
}
