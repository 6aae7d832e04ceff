import type { CallName, InputOf, ValueOf } from '../shared/contract';
import type { CampaignData } from '../shared/model/campaign';
import type { Preset } from '../shared/model/header';
import { freshCampaign } from './campaign/fresh';
import type { Context } from './calls/handler';
import { Library } from './campaign/library';
import type { Desktop } from './desktop';
import { commandNamed, dispatch } from './calls/dispatch';
import type { Row, Store } from './store/rows';

// For unit tests alone: the real contract, commands and undo, over rows kept in memory.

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

export interface TestApp {
  /** Throws the refusal, if there is one. */
  call<Name extends CallName>(name: Name, input?: InputOf<Name>): Promise<ValueOf<Name>>;
  library: Library;
  /** The open campaign, whole. */
  data(): Promise<CampaignData>;
}

interface TestOptions {
  preset?: Preset;
  seed?: number;
  /** Pass one that was used before to restart the app. */
  store?: Store;
  data?: CampaignData;
  desktop?: Partial<Desktop>;
}

export async function testApp({
  preset,
  seed = 1,
  store = memoryStore(),
  data,
  desktop,
}: TestOptions = {}): Promise<TestApp> {
  const library = await Library.load(store);
  if (!library.current) await library.create(data ?? freshCampaign('Test', preset, seed));
  const context: Context = {
    library,
    desktop: { emit: () => undefined, paper: 'a4', ...desktop } as Desktop,
    notify: () => undefined,
    takeNotices: () => [],
    commandNamed,
  };
  return {
    library,
    call: (name, input) => dispatch(context, name, input) as Promise<ValueOf<typeof name>>,
    data: () => library.read(library.current?.id ?? ''),
  };
}
