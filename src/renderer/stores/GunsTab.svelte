<script lang="ts">
  import { count, number } from '../../shared/format';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { runAction } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Explained from '../ui/Explained.svelte';
  import { go } from '../ui/navigation.svelte';
  import Pager from './Pager.svelte';
  import StockDialog from './StockDialog.svelte';

  const COLUMNS = { cost: 'Cost a shot', kit: 'Kit', encumbrance: 'Encumbrance', horses: 'Horses' };
  const KEYS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

  let asked = $state(0);
  let stocking = $state<string>();
  const listed = query('stores.guns', () => ({ page: asked }));
</script>

{#if listed.value?.guns === 0}
  <Empty
    title="No guns to supply"
    text="Each gun that you hold is listed here, with what it costs to fire and to carry."
  >
    <button class="primary" onclick={() => runAction('gun.add')}>Add guns…</button>
  </Empty>
{:else if listed.value}
  {const { rows, page, pages, guns, horses } = $derived(listed.value)}
  <section class="stack">
    <div class="row">
      <p class="prose grow">
        {count(guns, 'gun')}, {horses > 0 ? `needing ${count(horses, 'draft horse')} in all` : 'needing no horses'}.
        <span class="faint">Shots left are for each gun if it had the stores to itself.</span>
      </p>
      <Pager {page} more={page + 1 < pages} back="Previous" on="Next" onturn={(to) => (asked = to)} />
    </div>
    <table>
      <thead>
        <tr>
          <th scope="col" colspan="2">Gun</th>
          {#each KEYS as key (key)}<th scope="col" class="number">{COLUMNS[key]}</th>{/each}
          <th scope="col" class="number">Shots left</th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each rows as { gunId, name, pattern, look, stats, shotsLeft, limit } (gunId)}
          <tr>
            <td class="picture"><GunDrawing {look} detail="thumb" width={96} height={46} /></td>
            <th scope="row" class="name">
              <button class="quiet prose" title={name} onclick={() => go('armory', { gunIds: [gunId] })}>
                <span class="ellipsis">{name}</span>
              </button>
              {#if !name.startsWith(pattern)}<div class="small faint ellipsis">{pattern}</div>{/if}
            </th>
            {#each KEYS as key (key)}
              {const stat = $derived(stats[key])}
              <td class="number">
                {#if stat}<Explained label={stat.label} text={stat.text} terms={stat.terms} />{:else}–{/if}
              </td>
            {/each}

            <td class="number">
              {shotsLeft === null ? '–' : number(shotsLeft)}
              <div class="small faint">{limit}</div>
            </td>
            <td class="number">
              {#if shotsLeft !== null}
                <button class="small" aria-label="Stock {name}" onclick={() => (stocking = gunId)}>Stock…</button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

{#if stocking}<StockDialog gunIds={[stocking]} onclose={() => (stocking = undefined)} />{/if}

<style>
  thead td {
    border-color: var(--edge);
  }

  tbody :is(th, td) {
    padding-block: 2px;
  }

  .picture {
    --plate: var(--paper);
    width: 112px;
  }

  .name {
    width: 24%;
    max-width: 0;
  }

  .name button {
    max-width: 100%;
    min-height: 24px;
    padding: 0;
    border: 0;
  }
</style>
