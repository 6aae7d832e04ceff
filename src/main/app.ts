import { setTimeout as delay } from 'node:timers/promises';
import type { Notice } from '../shared/contract/campaigns';
import { Refusal, type CallError, type Result } from '../shared/result';
import type { Context } from './calls/handler';
import { presenterFor } from './calls/players';
import { keepBoth } from './campaign/keep-both';
import { DERIVED_TABLES, Library, LONG_TABLES } from './campaign/library';
import type { Desktop } from './desktop';
import { commandNamed, dispatch } from './calls/dispatch';
import { keepBeforeUpgrade, startBackups } from './exchange/backups';
import { pastCancelling, watched } from './long-work';
import { glanceAt, GlancingStore } from './store/glance';
import { openStore } from './store/open';

export interface App {
  /** A screen is answered from the journal alone, and any other caller only once the database agrees with it. */
  call(name: string, input: unknown, forScreen?: boolean): Promise<Result<unknown>>;
  openFile(path: string): Promise<void>;
  notify(message: string, tone?: Notice['tone']): void;
  close(): Promise<void>;
}

/** The database's window would slow the first screen, so it waits this long unless something needs it. */
const CHECK_AFTER_MS = 400;

/** Returns at once, so that the window opens while the campaign does. Calls wait for the campaign. */
export function startApp(desktop: Desktop): App {
  const notices: Notice[] = [];
  const notify: App['notify'] = (message, tone = 'info') => {
    notices.push({ message, tone });
    desktop.emit({ type: 'notice' });
  };

  const asChecking = <Value>(work: () => Promise<Value>): Promise<Value> =>
    watched(desktop.emit, () => {
      pastCancelling('Checking your campaigns');
      return work();
    });
  const store = new GlancingStore(
    asChecking(() => glanceAt(desktop.userData, LONG_TABLES)),
    () => asChecking(() => openStore({ userData: desktop.userData, notify, merge: keepBoth, derived: DERIVED_TABLES })),
  );

  async function load(): Promise<Context<Library>> {
    const hooks = { notify, keepBackup: keepBeforeUpgrade(desktop.userData) };
    const library = await watched(desktop.emit, () => Library.load(store, hooks));
    const showState = (): void => {
      const { current } = library;
      desktop.setTitle(current ? `${current.campaign.header.name} – Linstock` : 'Linstock');
      desktop.setUndoLabels(current?.history.state.undo ?? null, current?.history.state.redo ?? null);
    };
    library.subscribe((event) => {
      desktop.emit(event);
      showState();
    });
    showState();
    const presenter = presenterFor(library, desktop);
    return { library, desktop, presenter, notify, takeNotices: () => notices.splice(0), commandNamed };
  }

  async function check(): Promise<Context<Library>> {
    const [context, stands] = await Promise.all([loaded, store.check()]);
    if (stands) return context;
    await context.library.inTurn((library) => {
      store.startOver();
      return watched(desktop.emit, () => library.reload());
    });
    return context;
  }

  function errorOf(error: unknown): CallError {
    if (error instanceof Refusal) return { code: error.code, message: error.message, field: error.field };
    desktop.logError(error);
    const cause = error instanceof Error ? error.message : String(error);
    return { code: 'unexpected', message: `Something went wrong: ${cause}. The details are in logs/errors.log.` };
  }

  const loaded = load();
  let checking: Promise<Context<Library>> | undefined;
  const checked = (): Promise<Context<Library>> => {
    checking ??= check();
    // An interruption does not wait for it, and so would leave its failure unheard.
    checking.catch(() => undefined);
    return checking;
  };
  // Every call reports a failure to load to the DM.
  const backups = loaded.then((context) => {
    delay(CHECK_AFTER_MS)
      .then(checked)
      .catch((error: unknown) => notify(errorOf(error).message, 'danger'));
    return startBackups(context);
  }, desktop.logError);

  const call: App['call'] = async (name, input, forScreen) => {
    try {
      const value = await dispatch(forScreen ? loaded : checked(), name, input, forScreen);
      if (!forScreen) await store.copied();
      return { ok: true, value };
    } catch (error) {
      return { ok: false, error: errorOf(error) };
    }
  };

  return {
    call,
    notify,
    async openFile(path) {
      const result = await call('files.open', { path });
      if (!result.ok) notify(result.error.message, 'danger');
    },
    async close() {
      const context = await checked().catch(() => null);
      await context?.library.idle();
      await (
        await backups
      )?.();
      if (context) await store.close();
    },
  };
}
