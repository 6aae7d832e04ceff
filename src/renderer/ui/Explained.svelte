<script lang="ts">
  import type { Term } from '../../shared/totals';
  import Popover from './Popover.svelte';
  import Terms from './Terms.svelte';

  /** A total that opens into its terms. */
  const { label, text, terms }: { label: string; text: string; terms: Term[] | undefined } = $props();
</script>

{#if terms?.length}
  <Popover class="opens" aria-label="{label}: {text}">
    {#snippet trigger()}{text}{/snippet}
    <Terms {terms} {label} sum={text} />
  </Popover>
{:else}
  {text}
{/if}
