<script lang="ts">
  import type { HistoryState } from '../../shared/contract/campaigns';
  import { capital } from '../../shared/format';
  import { keysOf, onAction } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';

  const { history }: { history: HistoryState } = $props();
  const WAYS = ['undo', 'redo'] as const;

  const travel = (way: (typeof WAYS)[number]): Promise<void> => act(`history.${way}`, {});
  for (const way of WAYS) onAction(way, () => travel(way));
</script>

{#each WAYS as way (way)}
  {const label = $derived(history[way])}
  {#if label || way === 'undo'}
    <button class="quiet small" disabled={!label} title={label} onclick={() => travel(way)}>
      <span class="row">
        <Icon name={way} size={14} /><span class="grow">{capital(way)}</span><Keys keys={keysOf(way)} />
      </span>
      {#if label}<span class="faint label">{label}</span>{/if}
    </button>
  {/if}
{/each}

<style>
  button.quiet {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding-block: 3px;
    text-align: left;
  }

  .row {
    gap: 6px;
  }

  .label {
    display: -webkit-box;
    padding-left: 20px;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
