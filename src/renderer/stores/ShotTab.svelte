<script lang="ts">
  import type { StoresView } from '../../shared/contract/stores';
  import { number } from '../../shared/format';
  import { boreText } from '../../shared/items';
  import type { Good } from '../../shared/model/stores';
  import { offer } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go } from '../ui/navigation.svelte';
  import BuyShotDialog from './BuyShotDialog.svelte';
  import CastDialog from './CastDialog.svelte';
  import Count from './Count.svelte';
  import GoodsTable from './GoodsTable.svelte';

  const USES: Partial<Record<Good, string>> = {
    lead: 'Cast into balls in a mold',
    pellets: 'Fit any bore',
    scrap: 'Fits any bore',
  };

  const { view }: { view: StoresView } = $props();
  const shot = query('stores.shot', () => ({}), ['singles', 'guns', 'patterns', 'batteries']);
  const { calibers, sizes } = $derived(shot.value ?? { calibers: [], sizes: [] });
  let buying = $state<number>();
  let casting = $state(false);

  offer(() => [
    { label: 'Buy shot…', keys: 'B', run: () => (buying = 0) },
    { label: 'Cast lead balls…', keys: 'C', run: () => (casting = true) },
  ]);
</script>

<section class="stack">
  <div class="row">
    <h2 class="ruled grow">Balls and bolts</h2>
    <button onclick={() => (casting = true)}>Cast lead balls… <Keys keys="C" /></button>
    <button onclick={() => (buying = 0)}>Buy shot… <Keys keys="B" /></button>
  </div>
  {#if calibers.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col" colspan="2">Bore</th>
          <th scope="col">In store</th>
          <th scope="col" class="fits">Fits</th>
          <th scope="col" colspan="2">Mold</th>
        </tr>
      </thead>
      <tbody>
        {#each calibers as { boreIn, piles, mold, fits, undersizeFor } (boreIn)}
          {const index = $derived(sizes.findIndex((size) => size.boreIn === boreIn))}
          <tr>
            <td class="picture">
              <div
                class={['ball', { none: piles.length === 0 }]}
                style:width="{Math.min(30, 9 * Math.sqrt(boreIn))}px"
              ></div>
            </td>
            <th scope="row" class="prose bore">{boreText(boreIn)}</th>
            <td class="counts">
              {#each piles as { kind, count } (kind)}
                <Count
                  item={{ type: 'balls', kind, boreIn }}
                  amount={count}
                  text="{number(count)} {kind === 'bolt' && count !== 1 ? 'bolts' : kind}"
                />
              {:else}
                <Count item={{ type: 'balls', kind: sizes[index]?.kind ?? 'lead', boreIn }} amount={0} text="none" />
              {/each}
            </td>
            <td>
              {#each fits as { name, guns, gunId }, place (gunId)}
                {place > 0 ? ', ' : ''}{#if guns === 1}
                  <button class="link breaks" onclick={() => go('armory', { gunIds: [gunId] })}>{name}</button>
                {:else}{name} ×{number(guns)}{/if}
              {:else}
                <span class="faint">No gun of yours{undersizeFor ? `; undersize for the ${undersizeFor}` : ''}</span>
              {/each}
            </td>
            <td class="counts">
              <Count item={{ type: 'mold', boreIn }} amount={Number(mold)} text={mold ? 'yes' : 'no'} />
            </td>
            <td class="number">
              {#if index >= 0}
                <button class="small" aria-label="Buy shot of {boreText(boreIn)}" onclick={() => (buying = index)}>
                  Buy…
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if shot.value}
    <p class="prose faint">There is no shot yet. Each bore in your armory will have a line here.</p>
  {/if}
</section>

<section class="stack">
  <h2 class="ruled">By the pound</h2>
  <GoodsTable {view} goods={['lead', 'pellets', 'scrap']}>
    {#snippet about(good)}<span class="faint">{USES[good]}</span>{/snippet}
  </GoodsTable>
</section>

{#if buying !== undefined}<BuyShotDialog {sizes} index={buying} onclose={() => (buying = undefined)} />{/if}
{#if casting}<CastDialog {sizes} heldLb={view.goods.lead.amount} onclose={() => (casting = false)} />{/if}

<style>
  .picture {
    width: 46px;
    padding-block: 0;
  }

  .ball {
    aspect-ratio: 1;
    margin: auto;
    border: 1px solid var(--ink);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, light-dark(#d9ccb0, #ad9f86), light-dark(#2a2118, #26211b) 75%);
  }

  .none {
    border: 1px dashed var(--faint);
    background: none;
  }

  .bore {
    width: 100px;
    white-space: nowrap;
  }

  .counts {
    padding-left: 2px;
  }

  .fits {
    width: 42%;
  }
</style>
