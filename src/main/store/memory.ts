import type { Row, Store } from './rows';

/** Rows that are saved nowhere. */
export function memoryStore(): Store {
  const tables = new Map<string, Map<string, Row>>();
  let revision = 0;
  return {
    commit(rows) {
      for (const row of JSON.parse(JSON.stringify(rows)) as Row[]) {
        const key = `${row.scope}/${row.table}`;
        const table = tables.get(key) ?? new Map<string, Row>();
        tables.set(key, table);
        if (row.value === null) table.delete(row.id);
        else table.set(row.id, row);
      }
      return Promise.resolve(++revision);
    },
    read({ scope, table, ids, tags, before, last }) {
      const found = [...(tables.get(`${scope}/${table}`)?.values() ?? [])]
        .filter((row) => (!ids || ids.includes(row.id)) && (before === undefined || row.id < before))
        .filter((row) => !tags || row.tags?.some((tag) => tags.includes(tag)))
        .sort((a, b) => (a.id < b.id ? -1 : 1));
      return Promise.resolve(structuredClone(last === undefined ? found : found.slice(-last)));
    },
    close: () => Promise.resolve(),
  };
}
