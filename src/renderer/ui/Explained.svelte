<script lang="ts">
  import { KIND } from '../../shared/labels';
  import type { Provenance, Term } from '../../shared/totals';
  import Popover from './Popover.svelte';
  import Terms from './Terms.svelte';

  /** A total that opens into its terms. A figure that has none opens to say where it is `from`. */
  const { label, text, terms, from }: { label: string; text: string; terms: Term[] | undefined; from?: Provenance } =
    $props();
</script>

{#if terms?.length}
  <Popover class="opens" aria-label="{label}: {text}">
    {#snippet trigger()}{text}{/snippet}
    <Terms {terms} {label} sum={text} />
  </Popover>
{:else if from}
  <Popover class="opens unlined" aria-label="{label}: {text}">
    {#snippet trigger()}{text}{/snippet}
    {KIND[from.kind]}: {from.source}
  </Popover>
{:else}
  {text}
{/if}
