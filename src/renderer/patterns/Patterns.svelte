<script lang="ts" module>
  import { kept } from '../ui/kept.svelte';

  const left = kept<{ ticked: string[]; showUnsold: boolean }>(() => ({ ticked: [], showUnsold: false }));
</script>

<script lang="ts">
  import type { PatternListing } from '../../shared/contract/patterns';
  import { FAMILY } from '../../shared/labels';
  import { answersTo } from '../armory/pattern-search';
  import { offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Comparison from './Comparison.svelte';
  import { board } from './drawing-board.svelte';
  import PatternEditor from './PatternEditor.svelte';
  import PatternPlate from './PatternPlate.svelte';
  import PatternTable from './PatternTable.svelte';

  const { to }: { to: Destination } = $props();
  const TABS = { all: 'All', ...FAMILY, own: 'Your own' };
  const patterns = query('patterns.list', () => ({}), ['patterns', 'singles']);

  let tab = $state<keyof typeof TABS>('all');
  let search = $state('');
  let chosenId = $derived(to.patternId);
  let comparing = $state(false);

  const all = $derived(patterns.value ?? []);
  const chosen = $derived(all.find((pattern) => pattern.id === chosenId));
  const compared = $derived(all.filter((pattern) => left.ticked.includes(pattern.id)));

  function wanted(pattern: PatternListing): boolean {
    const { id, family, own, hidden } = pattern;
    if (search.trim()) return answersTo(pattern, search);
    if (tab === 'own') return own;
    return (tab === 'all' || tab === family) && (left.showUnsold || !hidden || id === chosenId);
  }
  const shown = $derived(all.filter(wanted));

  const begin = (id?: string): Promise<void> =>
    act('patterns.get', { id }, (from) => {
      board.editing = {
        pattern: { ...from, id: 'new', name: id ? `${from.name} copy` : from.name, note: '' },
        mode: 'new',
      };
    });
  const edit = ({ id, own }: PatternListing): Promise<void> =>
    act('patterns.get', { id }, (pattern) => (board.editing = { pattern, mode: own ? 'own' : 'book' }));

  offer(() => [{ label: 'New pattern', run: () => begin() }]);
</script>

{#if board.editing}
  {#key board.editing}
    <PatternEditor
      bind:editing={board.editing}
      onclose={(id) => {
        chosenId = id ?? chosenId;
        board.editing = undefined;
      }}
    />
  {/key}
{:else}
  <Screen title="Patterns">
    {#snippet beside()}
      <Segmented label="Kind" tabs options={TABS} bind:value={tab} />
    {/snippet}
    {#snippet actions()}
      <div class="row search"><SearchField label="Search" bind:value={search} /></div>
      <button disabled={compared.length < 2} title="Tick two or more patterns" onclick={() => (comparing = true)}>
        Compare
      </button>
      <button onclick={() => begin()}>New pattern</button>
    {/snippet}

    <div class="grow scroll list">
      {#if shown.length > 0}
        <PatternTable patterns={shown} bind:chosenId bind:ticked={left.ticked} />
      {:else if search.trim()}
        <Empty title="No pattern of that name" text="Try fewer letters, or make it yourself." />
      {:else if tab === 'own'}
        <Empty title="No patterns of your own yet" text="Start from nothing, or choose any pattern and copy it.">
          <button class="primary" onclick={() => begin()}>Make a pattern</button>
        </Empty>
      {/if}
      {#if tab !== 'own' && !search.trim()}
        <div class="padded">
          <Check label="Show patterns that this campaign’s shop does not sell" bind:checked={left.showUnsold} />
        </div>
      {/if}
    </div>

    {#if chosen}
      <PatternPlate
        pattern={chosen}
        oncopy={() => begin(chosen.id)}
        onedit={() => edit(chosen)}
        onclose={() => (chosenId = undefined)}
      />
    {/if}
  </Screen>
{/if}

{#if comparing}<Comparison patterns={compared} onclose={() => (comparing = false)} />{/if}

<style>
  .search {
    width: clamp(104px, 100vw - 900px, 170px);
  }

  @media (max-width: 1080px) {
    .search :global(kbd) {
      display: none;
    }
  }

  .list {
    overflow: auto;
    scroll-padding-top: 40px;
  }
</style>
