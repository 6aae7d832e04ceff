import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { AppEvent, Bridge } from '../../shared/events';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels';

const listeners = new Set<(event: AppEvent) => void>();

ipcRenderer.on(EVENT_CHANNEL, (_source, event: AppEvent) => {
  for (const listener of [...listeners]) listener(event);
});

const ask = async (name: string, input: unknown, forScreen: boolean): ReturnType<Bridge['call']> => {
  try {
    return await ipcRenderer.invoke(CALL_CHANNEL, name, input, forScreen);
  } catch (error) {
    // Main always answers with a result, so this is a value that IPC could not copy.
    return { ok: false, error: { code: 'bad-input', message: `The call could not be sent. ${String(error)}` } };
  }
};

const bridge: Bridge = {
  call: (name, input) => ask(name, input, false),
  callBoxed: async (name, input) => new Map([['result', await ask(name, input, true)]]),
  onEvent(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('linstock', bridge);
