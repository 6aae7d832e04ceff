<script lang="ts">
  import type { GunFacets, GunSort } from '../../shared/contract/gun-search';
  import { GRADE, STAGE, STATUS } from '../../shared/labels';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { listOptions, type Option } from '../ui/options';
  import Popover from '../ui/Popover.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import Chip from './Chip.svelte';
  import { view } from './view.svelte';

  const { facets, onsearchkey }: { facets: GunFacets; onsearchkey: (event: KeyboardEvent) => unknown } = $props();

  type FilterKey = keyof typeof view.filters;
  type FilterOptions = readonly Option<string | boolean | null>[];

  const SORTS: Record<GunSort, string> = {
    name: 'Name',
    pattern: 'Pattern',
    holder: 'Holder',
    place: 'Place',
    stage: 'Stage',
    burst: 'Burst chance',
    wear: 'Wear',
    value: 'Value',
    weight: 'Weight',
    added: 'Date added',
  };
  const GREATEST_FIRST: GunSort[] = ['burst', 'wear', 'value', 'weight', 'added'];

  const named = (rows: GunFacets['holders']): FilterOptions => rows.map(({ id, name }) => ({ value: id, label: name }));
  const words = (list: string[]): FilterOptions => list.map((word) => ({ value: word, label: word }));
  const either = (yes: string, no: string): FilterOptions => [
    { value: true, label: yes },
    { value: false, label: no },
  ];

  const filters: [FilterKey, string, FilterOptions][] = $derived([
    ['patternId', 'Pattern', named(facets.patterns)],
    ['holderId', 'Holder', [{ value: null, label: 'No holder' }, ...named(facets.holders)]],
    ['place', 'Place', [{ value: '', label: 'No place' }, ...words(facets.places)]],
    ['tag', 'Tag', words(facets.tags)],
    ['stage', 'Stage', listOptions<string>(STAGE)],
    ['grade', 'Condition', listOptions<string>(GRADE)],
    ['due', 'Service', either('Due for service', 'Not due')],
    ['wrecked', 'Wrecks', either('Wrecked', 'Whole')],
    ['status', 'Status', listOptions<string>(STATUS).filter(({ value }) => value !== 'troop')],
  ]);
  const active = $derived(filters.filter(([key]) => view.filters[key] !== undefined));

  const placeOf = (key: FilterKey, choices: FilterOptions): number =>
    choices.findIndex(({ value }) => value === view.filters[key]);
  const set = (key: FilterKey, value: unknown): unknown => (view.filters = { ...view.filters, [key]: value });
</script>

<div class="stack filters">
  <div class="row">
    <div class="row grow" role="search" onkeydowncapture={onsearchkey}>
      <SearchField label="Search guns" bind:value={view.text} />
    </div>
    <Popover>
      {#snippet trigger()}Filter{/snippet}
      <div class="fields panel">
        {#each filters as [key, label, choices] (key)}
          <SelectField
            {label}
            value={placeOf(key, choices)}
            options={[{ value: -1, label: 'Any' }, ...choices.map(({ label }, value) => ({ value, label }))]}
            oncommit={(place) => set(key, choices[place]?.value)}
          />
        {/each}
      </div>
    </Popover>
  </div>
  <div class="row small order">
    <span class="faint" aria-hidden="true">Sort by</span>
    <SelectField
      label="Sort by"
      bare
      value={view.order.sort}
      options={SORTS}
      oncommit={(sort) => (view.order = { sort, descending: GREATEST_FIRST.includes(sort) })}
    />
    <IconButton
      icon={view.order.descending ? 'descending' : 'ascending'}
      label="Reverse the order"
      aria-pressed={view.order.descending}
      onclick={() => (view.order = { ...view.order, descending: !view.order.descending })}
    />
    <span class="grow"></span>
    {#if active.length}
      <button class="quiet small faint" onclick={() => (view.filters = {})}>
        <Icon name="close" size={12} />Clear filters
      </button>
    {/if}
  </div>
  {#if active.length}
    <div class="row wrap">
      {#each active as [key, label, choices] (key)}
        <Chip text={choices[placeOf(key, choices)]?.label ?? label} onremove={() => set(key, undefined)} />
      {/each}
    </div>
  {/if}
</div>

<style>
  .filters {
    gap: 4px;
    padding: 10px 10px 5px 12px;
    border-bottom: 1px solid var(--edge);
  }

  .panel {
    width: 330px;
  }

  .order,
  .wrap {
    gap: 4px;
  }

  .order :global(select) {
    min-height: 24px;
    padding-block: 0;
    border-color: transparent;
    background: var(--paper);
    field-sizing: content;
  }
</style>
