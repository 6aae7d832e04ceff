<script lang="ts">
  import type { PatternListing } from '../../shared/contract/patterns';
  import Thumb from '../drawing/Thumb.svelte';
  import Icon from '../ui/Icon.svelte';
  import StatCell from './StatCell.svelte';

  interface Props {
    patterns: PatternListing[];
    chosenId: string | undefined;
    ticked: string[];
  }

  let { patterns, chosenId = $bindable(), ticked = $bindable() }: Props = $props();

  const COLUMNS = {
    damageSM: 'Damage S-M',
    damageL: 'Damage L',
    range: 'Range',
    rate: 'Rate',
    crew: 'Crew',
    siege: 'Siege damage',
    powderLb: 'Powder',
    weightLb: 'Weight',
    cost: 'Price',
  };

  /** Null keeps the order of the printed tables. */
  let sort = $state<{ key: string; way: 1 | -1 } | null>(null);

  const sorted = $derived.by(() => {
    if (!sort) return patterns;
    const { key, way } = sort;
    return patterns.toSorted(
      (a, b) => way * (key === 'name' ? a.name.localeCompare(b.name) : (a.order[key] ?? 0) - (b.order[key] ?? 0)),
    );
  });

  function sortBy(key: string): void {
    if (sort?.key !== key) sort = { key, way: 1 };
    else sort = sort.way === 1 ? { key, way: -1 } : null;
  }

  function step(event: KeyboardEvent, index: number): void {
    const next = sorted[index + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN)];
    if (!next) return;
    event.preventDefault();
    chosenId = next.id;
  }

  function keepInSight(name: HTMLElement): void {
    name.focus({ preventScroll: true });
    name.closest('tr')?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet heading(key: string, label: string)}
  <th
    scope="col"
    class={{ number: key !== 'name' }}
    aria-sort={sort?.key !== key ? 'none' : sort.way === 1 ? 'ascending' : 'descending'}
  >
    <button class="quiet" onclick={() => sortBy(key)}>
      {label}{#if sort?.key === key}<Icon name={sort.way === 1 ? 'up' : 'down'} size={11} />{/if}
    </button>
  </th>
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">Compare</span></th>
      {@render heading('name', 'Pattern')}
      {#each Object.entries(COLUMNS) as [key, label] (key)}{@render heading(key, label)}{/each}
    </tr>
  </thead>
  <tbody>
    {#each sorted as pattern, index (pattern.id)}
      {const chosen = $derived(pattern.id === chosenId)}
      <tr class={{ selected: chosen }}>
        <td><input type="checkbox" aria-label="Compare {pattern.name}" value={pattern.id} bind:group={ticked} /></td>
        <th scope="row">
          <button
            class={['quiet serif name', { faint: pattern.hidden }]}
            aria-current={chosen}
            onclick={() => (chosenId = pattern.id)}
            onkeydown={(event) => step(event, index)}
            {@attach chosen && keepInSight}
          >
            <Thumb look={pattern.look} />
            {pattern.name}
          </button>
        </th>
        {#each Object.keys(COLUMNS) as key (key)}
          <StatCell stat={pattern.stats.find((stat) => stat.key === key)} aside={false} />
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper);
    box-shadow: 0 1px var(--edge);
  }

  table :global(:is(th, td)) {
    padding: 0 5px;
  }

  tr > :first-child {
    width: 32px;
    padding-left: 14px;
  }

  table :global(tr > :last-child) {
    padding-right: 14px;
  }

  tbody {
    font-size: 13.5px;
  }

  tbody tr:hover:not(.selected) {
    background: var(--hover);
  }

  button.quiet {
    gap: 2px;
    padding: 0;
    letter-spacing: inherit;
    text-transform: inherit;
  }

  button.name,
  button.name:hover:enabled {
    justify-content: start;
    gap: 8px;
    width: 100%;
    background: none;
    font-size: 15.5px;
    line-height: 1.1;
    text-align: left;
    white-space: normal;
    overflow-wrap: break-word;
  }
</style>
