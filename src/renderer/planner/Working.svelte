<script lang="ts">
  import type { Sum } from './sums.svelte';

  /** Shows only once a sum has taken long enough to notice. */
  const { sums, text = 'Working it out…' }: { sums: Sum<unknown>[]; text?: string } = $props();
  const LONG_MS = 400;
  const busy = $derived(sums.some((one) => one.busy));
  let long = $state(false);

  $effect(() => {
    long = false;
    if (!busy) return;
    const timer = setTimeout(() => (long = true), LONG_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if long}
  <div class="row callout" role="status">
    <span class="grow">{text}</span>
    <button class="small" onclick={() => sums.forEach((one) => one.stop())}>Stop</button>
  </div>
{:else if sums.some(({ error }) => error?.code === 'cancelled') && !busy}
  <div class="row callout" role="status">
    <span class="grow">Stopped.</span>
    <button class="small" onclick={() => sums.forEach((one) => one.again())}>Start again</button>
  </div>
{/if}
