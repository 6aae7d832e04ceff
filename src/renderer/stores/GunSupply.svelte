<script lang="ts">
  import { number, weight } from '../../shared/format';
  import { readNumber } from '../../shared/read-number';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import { call, query } from '../ui/client.svelte';
  import { go } from '../ui/navigation.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import Source from '../ui/Source.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import StockDialog from './StockDialog.svelte';

  const { gunId }: { gunId: string } = $props();
  const supply = query('stores.gun', () => ({ id: gunId }));
  let stocking = $state(false);
</script>

{#if supply.value}
  {const { shotsLeft, limit, tracked, carries, carried, stats, kit, helper, look } = $derived(supply.value)}
  {const uncounted = $derived(!tracked && !isEngineForm(look.form))}
  <div class="stack supply">
    <div class="row count">
      <p class="prose grow">
        {#if shotsLeft !== null}
          <b>{shotsLeft === 0 ? 'No' : number(shotsLeft)} {shotsLeft === 1 ? 'shot' : 'shots'} left</b>{limit &&
            `: ${limit}`}.
        {:else if !uncounted}
          It {limit}.
        {:else}
          Powder and shot are not tracked, so it never runs out.
        {/if}
      </p>
      {#if carries}
        <div class="carried">
          <SavedField
            label={carries === 'cartridges' ? 'Cartridges' : 'Shots carried'}
            placeholder="No count"
            value={carried === null ? '' : number(carried)}
            save={(text) => call('guns.edit', { ids: [gunId], carried: text.trim() ? readNumber(text) : null })}
          />
        </div>
      {/if}
      {#if tracked && shotsLeft !== null && carries !== 'cartridges'}
        <button onclick={() => (stocking = true)}>Stock shots…</button>
      {:else if uncounted}
        <button onclick={() => go('stores', { tab: 'powder' })}>Open the stores</button>
      {/if}
    </div>
    <StatGrid stats={Object.values(stats).filter((stat) => stat !== null)} />
    {#if kit.length > 0}
      <h2 class="ruled minor">Kit</h2>
      <ul class="plain-list">
        {#each kit as item (item.label)}
          <li class="row">
            <span class="grow">{item.label}</span>{#if tracked}{weight(item.value)}<Source of={item} />{/if}
          </li>
        {/each}
        {#if helper}<li>A helper, to carry its forked rest</li>{/if}
      </ul>
    {/if}
  </div>
  {#if stocking}<StockDialog gunIds={[gunId]} onclose={() => (stocking = false)} />{/if}
{/if}

<style>
  .supply > :global(dl) {
    --stat: 160px;
  }

  .count {
    align-items: end;
  }

  .carried {
    flex: 0 0 96px;
  }

  ul {
    columns: 200px;
    column-gap: 32px;
  }

  li {
    padding: 2px 0;
    border-bottom: 1px dotted var(--line);
    break-inside: avoid;
  }
</style>
