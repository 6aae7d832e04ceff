<script lang="ts">
  import type { SmithView } from '../../shared/contract/smiths';
  import { count, number } from '../../shared/format';
  import { SKILL, TEMPER } from '../../shared/labels';
  import type { CareKind } from '../../shared/terms';
  import { offer } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import GunPicker from '../ui/GunPicker.svelte';
  import Keys from '../ui/Keys.svelte';
  import Menu from '../ui/Menu.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import CareDialog from './CareDialog.svelte';
  import Queue from './Queue.svelte';
  import SmithDialog from './SmithDialog.svelte';

  const { oncommission }: { oncommission: (smithId: string) => void } = $props();
  const benches = query('smiths.benches');
  const smiths = $derived(benches.value?.smiths ?? []);
  const town = $derived(benches.value?.town);
  const due = $derived(benches.value?.due ?? 0);

  let chosen = $state<string>();
  const showsTown = $derived(!!town?.count && (chosen === 'town' || !smiths.length));
  const smith = $derived(showsTown ? undefined : (smiths.find(({ id }) => id === chosen) ?? smiths[0]));
  let hiring = $state.raw<{ smith?: SmithView }>();
  let picking = $state<CareKind>();
  let care = $state.raw<{ kind: CareKind; gunIds?: string[]; by?: string }>();

  const hire = (): unknown => (hiring = {});
  const serviceDue = (): unknown => (care = { kind: 'service' });
  offer(() => [
    { label: 'Hire a gunsmith…', keys: 'H', run: hire },
    { label: 'Service everything due…', keys: 'S', run: serviceDue },
  ]);
</script>

<div class="split" style:--list="290px">
  <section class="stack scroll pane" style:--gap="6px" aria-label="Gunsmiths">
    <button class={{ primary: due }} onclick={serviceDue}>Service everything due…<Keys keys="S" /></button>
    <p class="small faint due">
      {due ? `${count(due, 'gun is', 'guns are')} due, and in no queue.` : 'No gun needs sending for service.'}
    </p>
    <h2 class="ruled minor">Your gunsmiths</h2>
    {#each smiths as { id, name, skill, bench } (id)}
      {@render entry(
        id,
        name,
        `${SKILL[skill]} · ${bench.count ? `${count(bench.days, 'day')} of work` : 'idle'}`,
        id === smith?.id,
      )}
    {/each}
    {#if town?.count}{@render entry('town', 'In town', count(town.count, 'order'), showsTown)}{/if}
    <button onclick={hire}>Hire a gunsmith…<Keys keys="H" /></button>
  </section>

  <section class="stack scroll padded" style:--gap="14px" aria-label="The bench">
    {#if smith}
      <div class="row">
        <div class="grow">
          <h2>{smith.name}</h2>
          <p class="faint">
            {TEMPER[smith.temper]}
            {SKILL[smith.skill].toLowerCase()}, hired on day {number(smith.hiredDay)}.
            {#if smith.standardCalibers}Keeps standard calibers.{/if}
          </p>
        </div>
        <Menu
          label="Give work"
          items={[
            { label: 'Service guns…', run: () => (picking = 'service') },
            { label: 'Examine guns…', run: () => (picking = 'examine') },
            { label: 'Refit guns…', run: () => (picking = 'refit') },
            { label: 'Commission a gun…', run: () => oncommission(smith.id) },
          ]}
        />
        <button onclick={() => (hiring = { smith })}>Edit…</button>
        <button onclick={() => act('smiths.dismiss', { id: smith.id })}>Dismiss</button>
      </div>
      {#if smith.manner}<p class="prose">{smith.manner}</p>{/if}
      {#if smith.scheme}
        <div>
          <h3 class="caption">Pet scheme</h3>
          <p class="prose"><i>{smith.scheme}</i></p>
        </div>
      {/if}
      <StatGrid stats={smith.stats} />
      <Queue title="On the bench" bench={smith.bench} ordered />
    {:else if town && showsTown}
      <h2>In town</h2>
      <p class="faint">Guns commissioned from the town’s foundries, and whatever a dismissed smith left undone.</p>
      <Queue title="Orders" bench={town} />
    {:else if benches.value}
      <Empty
        title="No gunsmith is hired"
        text="You need none: a town smith services any gun at once. One of your own takes a queue of work, does it as time passes, and has opinions."
      >
        <button class="primary" onclick={hire}>Hire one…</button>
      </Empty>
    {/if}
  </section>
</div>

{#snippet entry(id: string, name: string, line: string, current: boolean)}
  <button class={['quiet entry', { selected: current }]} aria-current={current} onclick={() => (chosen = id)}>
    <span class="serif ellipsis">{name}</span>
    <span class="small faint">{line}</span>
  </button>
{/snippet}

{#if hiring}
  <SmithDialog smith={hiring.smith} ondone={(id) => (chosen = id)} onclose={() => (hiring = undefined)} />
{:else if care}
  <CareDialog {...care} onclose={() => (care = undefined)} />
{:else if picking}
  <GunPicker
    title="Guns to {picking}"
    among={{ foe: false }}
    confirm="Choose"
    multiple
    onclose={() => (picking = undefined)}
    onpick={(gunIds) => {
      care = picking && { kind: picking, gunIds, by: smith?.id };
      picking = undefined;
    }}
  />
{/if}

<style>
  .entry {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding-block: 5px;
    text-align: left;
  }

  .entry .serif {
    font-size: 17px;
  }

  .due {
    margin-bottom: 8px;
    text-align: center;
  }
</style>
