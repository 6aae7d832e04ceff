<script lang="ts">
  import { untrack } from 'svelte';
  import { count } from '../../shared/format';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { keysOf } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import FirstGun from './FirstGun.svelte';
  import Guns from './Guns.svelte';
  import People from './People.svelte';
  import { addGuns, view } from './view.svelte';

  const { to }: { to: Destination } = $props();
  const { gunIds, patternId, personId } = untrack(() => to);
  const facets = query('guns.facets', () => ({}), ['guns', 'people', 'patterns']);
  /** The list asks for its guns without waiting for these. */
  const NO_FACETS = { total: 0, patterns: [], holders: [], places: [], tags: [] };
  let tab = $state<'guns' | 'people'>(personId ? 'people' : 'guns');
  const chosen = $derived.by(() => {
    const ids = tab === 'guns' ? view.selected : [];
    const label = ids.length === 1 ? 'The selected gun' : `The ${count(ids.length, 'selected gun')}`;
    return ids.length > 0 ? { label, order: { subject: { of: 'guns' as const, ids } } } : undefined;
  });

  if (gunIds || patternId) {
    view.showAll();
    view.filters = patternId ? { patternId } : {};
    view.selected = gunIds ?? [];
  }

  function showHeld(holderId: string): void {
    view.showAll();
    view.filters = { holderId, status: 'held' };
    view.selected = [];
    tab = 'guns';
  }
</script>

<Screen title="Armory">
  {#snippet beside()}
    <Segmented label="Part of the armory" tabs options={{ guns: 'Guns', people: 'People' }} bind:value={tab} />
  {/snippet}
  {#snippet actions()}
    {#if facets.value?.total}<ExportMenu {chosen} />{/if}
    <button onclick={() => (view.arming = true)}>Arm a force…</button>
    <button onclick={() => addGuns()}><Icon name="plus" size={14} />Add guns<Keys keys={keysOf('gun.add')} /></button>
  {/snippet}
  {#if tab === 'people'}
    <People initial={personId} onshowheld={showHeld} />
  {:else if facets.value?.total === 0}
    <FirstGun />
  {:else}
    <Guns facets={facets.value ?? NO_FACETS} />
  {/if}
</Screen>
