import { z } from 'zod';
import { id } from '../model/fields';
import type { Scene } from '../scene';
import { call } from './call';

/** The players' window, as the DM's live copy shows it. */
export interface PlayersState {
  scene: Scene;
  blank: boolean;
  held: boolean;
}

/** These are the DM's calls about the players' window. That window itself can make none. */
export const playersCalls = {
  'players.open': call().returns(),
  'players.close': call().returns(),
  /** Null while it is closed. */
  'players.get': call().returns<PlayersState | null>(),
  'players.set': call({ blank: z.boolean().optional(), held: z.boolean().optional() }).returns(),
  /** A gun, a stronghold, a ship or a running fight. A gun that is Unknown becomes Seen. */
  'players.show': call({ id }).returns(),
  /** A handout gives way to what lay under it, and a fight to the campaign's name. */
  'players.takeDown': call().returns(),
};
