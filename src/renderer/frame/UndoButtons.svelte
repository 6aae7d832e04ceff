<script lang="ts">
  import type { HistoryState } from '../../shared/contract/campaigns';
  import { capital } from '../../shared/format';
  import { keysOf, onAction } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';
  import { dismissPassing } from '../ui/toasts.svelte';
  import { stayInField } from './pressed';

  const { history }: { history: HistoryState } = $props();
  const WAYS = ['undo', 'redo'] as const;

  function travel(way: (typeof WAYS)[number]): Promise<void> {
    // What was said of the last action will no longer be so.
    dismissPassing();
    return act(`history.${way}`, {});
  }

  for (const way of WAYS) onAction(way, () => travel(way));
</script>

<div class="row ways">
  {#each WAYS as way (way)}
    {const label = $derived(history[way])}
    <button
      class={['quiet small', way]}
      data-repeats
      disabled={!label}
      title={label}
      onmousedown={stayInField}
      onclick={() => travel(way)}
    >
      <Icon name={way} size={14} />{capital(way)}
      {#if way === 'undo'}<Keys keys={keysOf(way)} /><span class="grow faint ellipsis">{label}</span>{/if}
    </button>
  {/each}
</div>

<style>
  /* Fixed, so that a run of clicks stays on its button as the label changes. */
  .ways {
    flex: none;
    gap: 0;
    width: clamp(330px, 30vw, 420px);
    height: 29px;
    padding-inline: 6px;
  }

  .undo {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
</style>
