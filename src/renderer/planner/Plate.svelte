<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Of the chart, so that turning to the table moves nothing. Without it the table is as long as it needs. */
    height?: number;
    children: Snippet;
    table: Snippet;
  }

  /** A chart in its ruled border, which turns over to show its figures. */
  const { title, height, children, table }: Props = $props();
  let figures = $state(false);
</script>

<figure class="plate stack">
  <figcaption class="row">
    <span class="grow title">{title}</span>
    <button type="button" class="quiet small brass" onclick={() => (figures = !figures)}>
      {figures ? 'Show chart' : 'Show table'}
    </button>
  </figcaption>
  {#if figures}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="scroll small" role="region" aria-label={title} tabindex="0" style:height={height && `${height}px`}>
      {@render table()}
    </div>
  {:else}
    {@render children()}
  {/if}
</figure>

<style>
  figure {
    --gap: 4px;
    flex: none;
    padding: 10px 16px 12px;
  }

  .title {
    font: italic 15.5px / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  [role='region'] {
    overflow-x: auto;
  }

  div :global(thead th) {
    position: sticky;
    top: 0;
    background: var(--plate);
    white-space: normal;
  }
</style>
