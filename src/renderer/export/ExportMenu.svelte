<script lang="ts">
  import { runAction } from '../ui/actions.svelte';
  import Menu from '../ui/Menu.svelte';
  import { exporting, type Chosen } from './chosen.svelte';
  import { EXPORT_ACTIONS } from './formats';

  /** The menu bar's Export menu, on a screen. While it shows, both begin with what is `chosen`. */
  const { chosen }: { chosen: Chosen | undefined } = $props();
  const items = EXPORT_ACTIONS.map(({ id, label }) => ({ label, run: () => runAction(id) }));

  $effect(() => {
    exporting.chosen = chosen;
    return () => (exporting.chosen = undefined);
  });
</script>

<Menu label="Export" {items} />
