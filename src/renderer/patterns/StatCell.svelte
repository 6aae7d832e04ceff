<script lang="ts">
  import type { Stat } from '../../shared/totals';
  import Source from '../ui/Source.svelte';

  const { stat, aside = true }: { stat: Stat | undefined; aside?: boolean } = $props();
</script>

<td class="number" title={aside ? undefined : stat?.aside}>
  {#if stat}
    {stat.text}
    {#if aside && stat.aside}<span class="small faint">{stat.aside}</span>{/if}
    <Source of={stat} />
  {/if}
</td>
