<script lang="ts">
  import { offer } from '../ui/actions.svelte';
  import { showToPlayers } from './state.svelte';

  const { id, unknown = false }: { id: string; unknown?: boolean } = $props();
  const label = 'Show to players';
  const run = (): Promise<void> => showToPlayers(id);

  offer(() => [{ label, run }]);
</script>

<button class="small" title="Put it up in the players’ window{unknown ? ', which makes it Seen' : ''}" onclick={run}>
  {label}
</button>
