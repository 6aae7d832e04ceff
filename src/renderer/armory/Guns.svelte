<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { GunFacets } from '../../shared/contract/gun-search';
  import { count, number, roundGold, weight } from '../../shared/format';
  import { offer } from '../ui/actions.svelte';
  import { act, onEvent, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import GunList from '../ui/GunList.svelte';
  import { go } from '../ui/navigation.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Filters from './Filters.svelte';
  import GunPage from './GunPage.svelte';
  import Several from './Several.svelte';
  import { stageOffers } from './stages';
  import { LIST_WIDTH, view } from './view.svelte';

  const { facets }: { facets: GunFacets } = $props();
  /** The page follows a search only once the typing pauses, so that it never slows a keystroke. */
  const PAUSE_MS = 200;

  let settled = $state(false);
  let list = $state<GunList>();
  let listPane = $state<HTMLElement>();
  let pagePane = $state<HTMLElement>();
  const only = $derived(view.selected.length === 1 ? view.selected[0] : undefined);
  const detail = query('guns.get', () => (only ? { id: only } : null));
  const totals = query('guns.totals', () => view.filter);
  const several = query('guns.selection', () => (view.selected.length > 1 ? { ids: view.selected } : null));

  /** Keeps what is selected to what the list shows, so that no action reaches a gun that is out of sight. */
  async function settle(otherwise = 0): Promise<void> {
    const before = view.selected;
    const ids = (await list?.order()) ?? [];
    if (before !== view.selected) return;
    const wanted = new Set(before);
    const kept = ids.filter((id) => wanted.has(id));
    const first = kept[0] ?? ids[otherwise] ?? ids.at(-1);
    if (kept.length === 0) view.selected = first ? [first] : [];
    else if (kept.length < before.length) view.selected = kept;
    settled = true;
    if (first) await list?.reveal(first);
  }

  $effect(() => {
    void view.filter;
    const timer = setTimeout(() => void settle(), untrack(() => settled) ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });

  // A gun can go from under the selection, by removal or by undo.
  $effect(() => {
    const lost = several.value && several.value.ids.length < untrack(() => view.selected.length);
    if (lost || detail.error?.code === 'not-found') void untrack(() => settle(list?.place()));
  });

  /** Those that an edit took out of the list. They are chosen again if Undo brings them back. */
  let away: string[] = [];

  // No other gun is chosen in their place, since the next key was meant for them.
  onEvent('changed', () => {
    const before = view.selected;
    const ids = before.length > 0 ? before : away;
    if (!view.filtered || ids.length === 0) return;
    void act('guns.unlisted', { ...view.filter, ids }, (left) => {
      if (before !== view.selected) return;
      const gone = new Set((away = left));
      if (ids.length - left.length === before.length) return;
      view.selected = ids.filter((id) => !gone.has(id));
      const run = (): void => go('armory', { gunIds: left });
      if (left.length > 0) toast(`${count(left.length, 'gun')} left this list.`, 'info', { label: 'Show', run });
    });
  });

  async function toList(event: KeyboardEvent): Promise<void> {
    if (event.key !== 'Enter') return list?.steer(event);
    await settle();
    await tick();
    listPane?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }

  offer(() => [
    { label: 'Select all guns listed', run: () => list?.selectAll() },
    { label: 'Next gun', keys: 'J', repeats: true, run: () => list?.step(1) },
    { label: 'Previous gun', keys: 'K', repeats: true, run: () => list?.step(-1) },
  ]);
  offer(() => (view.selected.length > 0 ? stageOffers(view.selected) : []));
</script>

<div class="split" style:--list={LIST_WIDTH}>
  <section class="list" aria-label="Gun list" bind:this={listPane}>
    <Filters {facets} onsearchkey={toList} />
    <GunList
      bind:this={list}
      bind:selected={view.selected}
      filter={view.filter}
      mode="many"
      onopen={() => pagePane?.querySelector('input')?.select()}
    >
      {#snippet empty()}
        {#if view.filtered}
          <Empty title="No gun matches" text="Try fewer words or filters.">
            <button onclick={() => view.showAll()}>Show all guns</button>
          </Empty>
        {/if}
      {/snippet}
    </GunList>
    <p class="row small totals" role="status">
      {#if totals.value && facets.total > 0}
        {const { total, held, valueCp, weightLb } = $derived(totals.value)}
        <span class="grow">{total < facets.total ? `${number(total)} of ` : ''}{count(facets.total, 'gun')}</span>
        <span class="faint" title="The value and weight of the {count(held, 'gun')} held">
          {roundGold(valueCp)} · {weight(Math.round(weightLb))}
        </span>
      {:else}&nbsp;{/if}
    </p>
  </section>

  <section class="scroll page" aria-label="Selected" bind:this={pagePane}>
    <!-- Keyed, so that a field lives and dies with the guns that it edits. -->
    {#if detail.value}
      {#key detail.value.gun.id}<GunPage detail={detail.value} {facets} />{/key}
    {:else if several.value?.ids.length}
      {#key several.value.ids.join()}<Several selection={several.value} {facets} />{/key}
    {:else if settled && !view.selected.length}
      <Empty title="No gun chosen" text="Choose one from the list, or several with Shift." />
    {/if}
  </section>
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
  }

  .totals {
    padding: 6px 12px;
    border-top: 1px solid var(--edge);
    white-space: nowrap;
  }

  .page {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    scrollbar-gutter: stable;
  }
</style>
