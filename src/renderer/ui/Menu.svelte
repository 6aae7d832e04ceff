<script lang="ts">
  import type { Offer } from './actions.svelte';
  import Icon from './Icon.svelte';
  import Keys from './Keys.svelte';
  import Popover from './Popover.svelte';

  /** The rarer actions, out of the way until wanted. `compact` shows dots in place of the label. */
  const { label, items, compact = false }: { label: string; items: Offer[]; compact?: boolean } = $props();

  function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { nextElementSibling, previousElementSibling } = event.currentTarget;
    const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (next instanceof HTMLElement) next.focus();
  }
</script>

<Popover class={{ 'quiet small': compact }} aria-label={label}>
  {#snippet trigger()}
    {#if compact}<Icon name="more" />{:else}{label}<Icon name="down" size={12} />{/if}
  {/snippet}
  {#snippet children(close)}
    <div class="items" {@attach (items) => items.querySelector('button')?.focus()}>
      {#each items as item (item.label)}
        <button
          type="button"
          class="quiet"
          onkeydown={walk}
          onclick={() => {
            close();
            item.run();
          }}
        >
          {item.label}<Keys keys={item.keys} />
        </button>
      {/each}
    </div>
  {/snippet}
</Popover>

<style>
  .items {
    display: flex;
    flex-direction: column;
    min-width: 160px;
    margin: -6px -8px;
  }

  button {
    justify-content: space-between;
    gap: 24px;
  }
</style>
