import type { PlayersState } from '../../shared/contract/players';
import { act, call, listen } from '../ui/client.svelte';

let current = $state.raw<PlayersState | null>(null);

listen('players', ({ state }) => (current = state));
// It may be open already, if this page has been loaded again.
void call('players.get', {}).then((result) => result.ok && (current = result.value));

/** Null while the players' window is closed. */
export function playersWindow(): PlayersState | null {
  return current;
}

/** Puts a gun, a stronghold, a ship or a fight where the players can see it, whatever state their window is in. */
export function showToPlayers(id: string): Promise<void> {
  return act('players.show', { id }, () =>
    current ? act('players.set', { blank: false, held: false }) : act('players.open', {}),
  );
}
