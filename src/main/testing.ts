import type { CallName, InputOf, ValueOf } from '../shared/contract';
import type { Notice } from '../shared/contract/campaigns';
import type { CampaignData } from '../shared/model/campaign';
import type { Preset } from '../shared/model/header';
import { freshCampaign } from './campaign/fresh';
import type { Context } from './calls/handler';
import { presenterFor } from './calls/players';
import { Library } from './campaign/library';
import type { Desktop } from './desktop';
import { commandNamed, dispatch } from './calls/dispatch';
import { keepBeforeUpgrade } from './exchange/backups';
import { memoryStore } from './store/memory';
import type { Store } from './store/rows';

// For unit tests alone: the real contract, commands and undo, over rows kept in memory.

export interface TestApp {
  /** Throws the refusal, if there is one. */
  call<Name extends CallName>(name: Name, input?: InputOf<Name>, forScreen?: boolean): Promise<ValueOf<Name>>;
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
  const notices: Notice[] = [];
  const notify: Context['notify'] = (message, tone = 'info') => void notices.push({ message, tone });
  const library = await Library.load(store, { notify, keepBackup: keepBeforeUpgrade(desktop?.userData ?? '') });
  if (!library.current) await library.create(data ?? freshCampaign('Test', preset, seed));
  const computer = { emit: () => undefined, paper: 'a4', ...desktop } as Desktop;
  const context: Context<Library> = {
    library,
    desktop: computer,
    presenter: presenterFor(library, computer),
    notify,
    takeNotices: () => notices.splice(0),
    commandNamed,
  };
  return {
    library,
    call: (name, input, forScreen) => dispatch(context, name, input, forScreen) as Promise<ValueOf<typeof name>>,
    data: () => library.inTurn(() => library.read(library.session.id)),
  };
}
