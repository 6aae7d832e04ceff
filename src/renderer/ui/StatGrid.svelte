<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stat } from '../../shared/totals';
  import Explained from './Explained.svelte';
  import Source from './Source.svelte';

  /** `under` adds a line to a figure, such as how it differs from the standard gun's. */
  const { stats, under }: { stats: Stat[]; under?: Snippet<[Stat]> } = $props();
</script>

<dl>
  {#each stats as stat (stat.key)}
    <div>
      <dt class="caption">{stat.label} <Source of={stat} /></dt>
      <dd>
        <span class="value"><Explained label={stat.label} text={stat.text} terms={stat.terms} /></span>
        {#if stat.aside}<span class="small faint aside">{stat.aside}</span>{/if}
        {#if stat.overridden}<span class="badge brass">overruled</span>{/if}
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

  .aside {
    display: inline-block;
  }
</style>
