<script lang="ts">
  import type { ComparedStat } from '../../shared/contract/building';
  import StatGrid from '../ui/StatGrid.svelte';

  /** `against` names what a changed figure is set beside: `standard`, or `was`. */
  const { stats, against }: { stats: ComparedStat[]; against: string } = $props();
</script>

<StatGrid {stats}>
  {#snippet under(stat: ComparedStat)}
    {#if stat.was}<span class="small brass was">{against} {stat.was}</span>{/if}
  {/snippet}
</StatGrid>

<style>
  .was {
    display: block;
    line-height: 1.1;
  }
</style>
