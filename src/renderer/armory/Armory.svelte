<script lang="ts">
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';

  const { to }: { to: Destination } = $props();
</script>

<Screen title="Armory">{to.tab}</Screen>
