import { contextBridge, ipcRenderer } from 'electron';
import type { PlayersBridge } from '../../shared/scene';
import { SCENE_CHANNEL } from './channels';

const bridge: PlayersBridge = {
  onScene: (listener) => void ipcRenderer.on(SCENE_CHANNEL, (_source, json: string) => listener(json)),
};

contextBridge.exposeInMainWorld('players', bridge);
