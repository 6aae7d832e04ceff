import { keyOf, prefixOf, rowOf, tableOf, toLine } from './lines';
import type { Store } from './rows';
import { Selection } from './select';

/** Rows that are saved nowhere. */
export function memoryStore(): Store {
  const tables = new Map<string, Map<string, string>>();
  let revision = 0;
  return {
    commit(rows) {
      for (const line of rows.map(toLine)) {
        const table = tables.get(tableOf(line)) ?? new Map<string, string>();
        tables.set(tableOf(line), table.set(keyOf(line), line));
      }
      return Promise.resolve(++revision);
    },
    read(query) {
      const lines = tables.get(prefixOf(query.scope, query.table))?.values() ?? [];
      return Promise.resolve(
        new Selection(query)
          .add([...lines])
          .lines()
          .map(rowOf),
      );
    },
    copied: () => Promise.resolve(),
    close: () => Promise.resolve(),
  };
}
