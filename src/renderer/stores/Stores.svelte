<script lang="ts" module>
  import { kept } from '../ui/kept.svelte';

  const left = kept(() => ({ tab: 'powder' }));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { keysOf, offer, runAction } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Check from '../ui/Check.svelte';
  import Keys from '../ui/Keys.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import GunsTab from './GunsTab.svelte';
  import Invitation from './Invitation.svelte';
  import PayrollTab from './PayrollTab.svelte';
  import PowderTab from './PowderTab.svelte';
  import PricesTab from './PricesTab.svelte';
  import ShotTab from './ShotTab.svelte';
  import StockDialog from './StockDialog.svelte';
  import TreasuryTab from './TreasuryTab.svelte';

  const TABS = {
    powder: 'Powder',
    shot: 'Shot',
    guns: 'Guns and kit',
    treasury: 'Treasury',
    payroll: 'Payroll',
    prices: 'Prices',
  };
  type StoresTab = keyof typeof TABS;

  const { to }: { to: Destination } = $props();
  left.tab = untrack(() => (to.tab && to.tab in TABS ? to.tab : left.tab));
  const tab = $derived(left.tab as StoresTab);
  let stocking = $state(false);

  const stores = query('stores.view', () => ({}), ['singles']);
  const view = $derived(stores.value);
  const supplied = $derived(view?.tracking.supplies.value ?? false);

  offer(() => (supplied ? [{ label: 'Stock shots…', keys: 'S', run: () => (stocking = true) }] : []));
</script>

<Screen title="Stores">
  {#snippet beside()}<Segmented tabs label="Part of the stores" options={TABS} bind:value={left.tab} />{/snippet}
  {#snippet actions()}
    <button onclick={() => runAction('time.pass')}>Let time pass… <Keys keys={keysOf('time.pass')} /></button>
    {#if supplied}<button class="primary" onclick={() => (stocking = true)}>Stock shots… <Keys keys="S" /></button>{/if}
  {/snippet}

  {#if view}
    <div class="page stack scroll">
      {#if tab === 'prices'}
        <PricesTab {view} />
      {:else if tab === 'treasury' || tab === 'payroll' ? !view.tracking.gold.value : !supplied}
        <Invitation {view} />
      {:else if tab === 'guns'}
        <GunsTab />
      {:else if tab === 'payroll'}
        <PayrollTab />
      {:else if tab === 'treasury'}
        <TreasuryTab />
      {:else if tab === 'powder'}
        <PowderTab {view} />
      {:else}
        <ShotTab {view} />
      {/if}
    </div>
    <div class="books row">
      {#each [view.tracking.supplies, view.tracking.gold] as { key, label, value } (key)}
        <Check {label} checked={value} oncommit={(on) => act('rules.set', { key, value: on })} />
      {/each}
      <span class="small faint">Switched off, a count is kept as it stands until you switch it on again.</span>
    </div>
  {/if}
</Screen>

{#if stocking}<StockDialog onclose={() => (stocking = false)} />{/if}

<style>
  .page {
    position: relative;
    flex: 1;
    gap: 22px;
    padding: 18px 28px;
  }

  /* A tab's table, with a small form at its right. */
  .page :global(.beside-plate) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 330px;
    align-items: start;
    gap: 40px;
  }

  .page :global(.beside-plate > .plate) {
    padding: 22px 24px;
  }

  .books {
    flex: none;
    gap: 22px;
    padding: 7px 28px;
    border-top: 1px solid var(--line);
  }
</style>
