import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import type { Result } from '../../shared/result';
import { CALL_CHANNEL } from './channels';
import { pageUrl } from '../windows/protocol';

type Dispatch = (name: string, input: unknown, forScreen: boolean) => Promise<Result<unknown>>;

/** The one way from a page into main. Only the app's own page, in the main window, is answered. */
export function openGateway(trusted: WebContents, call: Dispatch): void {
  ipcMain.handle(
    CALL_CHANNEL,
    (event, name: unknown, input: unknown, forScreen: unknown): ReturnType<Dispatch> | Result<never> => {
      if (!isFrom(trusted, event)) {
        return { ok: false, error: { code: 'not-allowed', message: 'Only the main window may make calls.' } };
      }
      if (typeof name !== 'string') {
        return { ok: false, error: { code: 'unknown-call', message: 'The name of a call must be text.' } };
      }
      return call(name, input, forScreen === true);
    },
  );
}

function isFrom(trusted: WebContents, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return sender === trusted && senderFrame?.parent === null && senderFrame.url.startsWith(pageUrl('index'));
}
