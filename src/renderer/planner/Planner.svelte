<script lang="ts">
  import { untrack } from 'svelte';
  import { offer } from '../ui/actions.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Balance from './Balance.svelte';
  import ForecastTab from './ForecastTab.svelte';
  import { plan } from './plan.svelte';
  import SuggestTab from './SuggestTab.svelte';

  const { to }: { to: Destination } = $props();
  const TABS = { forecast: 'Forecast', suggest: 'Suggest a battery', balance: 'Balance' };
  const TAB_IDS = Object.keys(TABS) as (keyof typeof TABS)[];

  untrack(() => {
    const subject = to.fightId ?? to.batteryId;
    plan.subject = subject ?? plan.subject;
    if (to.tab === 'days') plan.step = 'day';
    plan.tab = TAB_IDS.find((tab) => tab === to.tab) ?? (subject ? 'forecast' : plan.tab);
  });

  offer(() => TAB_IDS.map((tab) => ({ label: `Planner: ${TABS[tab]}`, run: () => (plan.tab = tab) })));
</script>

<Screen title="Planner">
  {#snippet beside()}<Segmented tabs label="Planner" options={TABS} bind:value={plan.tab} />{/snippet}
  {#if plan.tab === 'forecast'}
    <ForecastTab />
  {:else if plan.tab === 'suggest'}
    <SuggestTab />
  {:else}
    <div class="scroll padded"><Balance /></div>
  {/if}
</Screen>
