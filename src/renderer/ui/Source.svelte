<script lang="ts">
  import { KIND } from '../../shared/labels';
  import { isChanged, type Provenance } from '../../shared/totals';
  import { sourceMarks } from './source-marks.svelte';

  /**
   * The mark of a figure: P for published, R for a ruling, H for a house rule. Unless the DM has asked for marks, only a
   * changed figure has one. `spelled` always shows it, with the source.
   */
  const { of, spelled = false }: { of: Provenance; spelled?: boolean } = $props();
  const words = $derived(`${KIND[of.kind]}: ${of.source}`);
</script>

{#if spelled || sourceMarks.shown || isChanged(of)}
  <span class="source">
    <span class={['mark', of.kind]} role="img" aria-label={spelled ? KIND[of.kind] : words} title={words}>
      {KIND[of.kind][0]}
    </span>
    {#if spelled}<span class="small faint">{of.source}</span>{/if}
  </span>
{/if}

<style>
  .source {
    white-space: nowrap;
  }

  .mark {
    display: inline-block;
    width: 13px;
    border: 1px solid var(--line);
    border-radius: 50%;
    color: var(--faint);
    font: 600 8.5px / 11px var(--sans);
    letter-spacing: 0;
    text-align: center;
    vertical-align: 1.5px;
  }

  .ruling {
    border-color: var(--faint);
    border-radius: 2px;
    color: var(--ink);
  }

  .house {
    border-color: var(--brass-bright);
    background: var(--brass-wash);
    color: var(--brass);
  }
</style>
