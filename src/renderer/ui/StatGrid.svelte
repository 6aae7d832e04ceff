<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stat } from '../../shared/totals';
  import Explained from './Explained.svelte';
  import Source from './Source.svelte';

  interface Props {
    stats: Stat[];
    /** Sets them large, in one row. */
    leading?: boolean;
    /** Adds a line to a figure, such as how it differs from the standard gun's. */
    under?: Snippet<[Stat]>;
  }

  const { stats, leading = false, under }: Props = $props();
</script>

<dl class={{ leading }}>
  {#each stats as stat (stat.key)}
    <div>
      <dt class="caption">{stat.label} <Source of={stat} /></dt>
      <dd>
        <span class="value"><Explained label={stat.label} text={stat.text} terms={stat.terms} from={stat} /></span>
        {#if stat.aside}<span class="small faint aside">{stat.aside}</span>{/if}
        {#if stat.overridden}<span class="badge brass">changed</span>{/if}
        {@render under?.(stat)}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--stat, 140px), 1fr));
    gap: 8px 12px;
  }

  .value {
    margin-right: 2px;
    font-size: 16px;
  }

  .leading {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 16px;
  }

  .leading .value {
    font: 600 24px / 28px var(--serif);
    font-variant-numeric: lining-nums;
  }

  .aside {
    display: inline-block;
  }
</style>
