<script lang="ts">
  import { query } from '../ui/client.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Shop from './Shop.svelte';

  const { to }: { to: Destination } = $props();
  const kept = query('print.settings', () => ({}), []);
</script>

{#if kept.value}<Shop {to} kept={kept.value} />{/if}
