<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoresView } from '../../shared/contract/stores';
  import { capital, coin, number } from '../../shared/format';
  import { unitOf } from '../../shared/items';
  import type { Good } from '../../shared/model/stores';
  import { CP_PER } from '../../shared/units';
  import Source from '../ui/Source.svelte';
  import Table from '../ui/Table.svelte';
  import BuyDialog from './BuyDialog.svelte';
  import Count from './Count.svelte';

  const { view, goods, about }: { view: StoresView; goods: readonly Good[]; about: Snippet<[Good]> } = $props();
  let buying = $state<Good>();
</script>

<Table actions columns={{ Goods: 'text', 'In store': 'number', Use: 'goods-use', 'Price here': 'number' }}>
  {#each goods as good (good)}
    {const { amount, each } = $derived(view.goods[good])}
    {const [term] = $derived(each.terms)}
    <tr>
      <th scope="row" class="prose">{capital(good)}</th>
      <td class="number"><Count item={{ type: 'good', good }} {amount} /></td>
      <td class="goods-use">{@render about(good)}</td>
      <td class="number">
        {each.cp < 10 && term ? `${number(term.value * CP_PER.gp)} cp` : coin(each.cp)}
        <span class="faint">a {unitOf({ type: 'good', good }) === 'cords' ? 'cord' : 'lb'}</span>
        {#if term}<Source of={term} />{/if}
      </td>
      <td class="number">
        <button class="small" aria-label="Buy {good}" onclick={() => (buying = good)}>Buy…</button>
      </td>
    </tr>
  {/each}
</Table>

{#if buying}<BuyDialog item={{ type: 'good', good: buying }} onclose={() => (buying = undefined)} />{/if}

<style>
  :global(.goods-use) {
    width: 44%;
    padding-left: 32px;
  }
</style>
