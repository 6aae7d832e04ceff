import type { Scene } from '../../shared/scene';
import { testApp, type TestApp } from '../testing';

// For unit tests alone.

interface Watched extends TestApp {
  /** Every message that the players' window has been sent. */
  sent: string[];
  scene(): Scene;
}

/** The app with the players' window open. Each call waits for the window to catch up. */
export async function watchedApp(options: Parameters<typeof testApp>[0] = {}): Promise<Watched> {
  const sent: string[] = [];
  const app = await testApp({
    ...options,
    desktop: { ...options.desktop, openPlayersWindow: (close) => ({ send: (json) => void sent.push(json), close }) },
  });
  await app.call('players.open');
  return {
    ...app,
    sent,
    scene: () => JSON.parse(sent.at(-1) ?? '') as Scene,
    async call(name, input) {
      const value = await app.call(name, input);
      await app.call('players.get');
      return value;
    },
  };
}
