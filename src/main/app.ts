import type { Notice } from '../shared/contract/campaigns';
import { Refusal, type CallError, type Result } from '../shared/result';
import type { Context } from './calls/handler';
import { presenterFor } from './calls/players';
import { keepBoth } from './campaign/keep-both';
import { Library } from './campaign/library';
import type { Desktop } from './desktop';
import { commandNamed, dispatch } from './calls/dispatch';
import { keepBeforeUpgrade, startBackups } from './exchange/backups';
import { pastCancelling, watched } from './long-work';
import type { OpenStore } from './store/open';
import type { Store } from './store/rows';

export interface App {
  /** A screen is answered once the journal has the change, and any other caller once the database has it too. */
  call(name: string, input: unknown, forScreen?: boolean): Promise<Result<unknown>>;
  openFile(path: string): Promise<void>;
  notify(message: string, tone?: Notice['tone']): void;
  close(): Promise<void>;
}

/** Returns at once, so that the window opens while the store does. Calls wait for the store. */
export function startApp(desktop: Desktop, openStore: OpenStore): App {
  const notices: Notice[] = [];
  const notify: App['notify'] = (message, tone = 'info') => {
    notices.push({ message, tone });
    desktop.emit({ type: 'notice' });
  };

  const store = watched(desktop.emit, () => {
    pastCancelling('Checking your campaigns');
    return openStore({ userData: desktop.userData, notify, merge: keepBoth });
  });
  let opened: Store | undefined;
  const ready = store.then(async (own): Promise<Context<Library>> => {
    opened = own;
    const hooks = { notify, keepBackup: keepBeforeUpgrade(desktop.userData) };
    const library = await watched(desktop.emit, () => Library.load(own, hooks));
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
  });
  // Every call reports the same failure to the DM.
  ready.catch(desktop.logError);
  const backups = ready.then(startBackups, () => null);

  function errorOf(error: unknown): CallError {
    if (error instanceof Refusal) return { code: error.code, message: error.message, field: error.field };
    desktop.logError(error);
    const cause = error instanceof Error ? error.message : String(error);
    return { code: 'unexpected', message: `Something went wrong: ${cause}. The details are in logs/errors.log.` };
  }

  const call: App['call'] = async (name, input, forScreen) => {
    try {
      const value = await dispatch(ready, name, input);
      if (!forScreen) await opened?.copied();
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
      const context = await ready.catch(() => null);
      await context?.library.idle();
      await (
        await backups
      )?.();
      if (context) await opened?.close();
    },
  };
}
