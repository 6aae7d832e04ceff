<script lang="ts">
  import type { Sum } from './sums.svelte';

  const { sums }: { sums: Sum<unknown>[] } = $props();
</script>

{#if sums.some(({ error }) => error?.code === 'cancelled') && !sums.some(({ busy }) => busy)}
  <div class="row callout" role="status">
    <span class="grow">Stopped.</span>
    <button class="small" onclick={() => sums.forEach((one) => one.again())}>Start again</button>
  </div>
{/if}
