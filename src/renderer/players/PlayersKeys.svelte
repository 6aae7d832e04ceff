<script lang="ts">
  import { onAction } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import { playersWindow } from './state.svelte';

  onAction('players.toggle', () => act(playersWindow() ? 'players.close' : 'players.open', {}));
  onAction('players.blank', () => act('players.set', { blank: !playersWindow()?.blank }));
  onAction('players.hold', () => act('players.set', { held: !playersWindow()?.held }));
</script>
