<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { itemName, unitOf } from '../../shared/items';
  import type { Item } from '../../shared/model/stores';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import CostLine from './CostLine.svelte';

  interface Props {
    item: Item;
    title?: string;
    ballLb?: number;
    onclose: () => void;
    /** Fields that choose the item. */
    children?: Snippet;
  }

  const { item, title, ballLb, onclose, children }: Props = $props();
  let amount = $state(untrack(() => (unitOf(item) === 'cords' ? 1 : 10)));
  let free = $state(false);
  const submission = new Submission();
  const lot = $derived({ item, amount: item.type === 'mold' ? 1 : amount, ballLb });
  const quote = query('stores.quote', () => lot, ['singles']);
</script>

<Dialog
  title={title ?? `Buy ${itemName(item).toLowerCase()}`}
  confirm={free ? 'Add to the stores' : 'Buy'}
  {submission}
  {onclose}
  onconfirm={() => submission.run('stores.buy', { ...lot, free }, onclose)}
>
  {@render children?.()}
  {#if item.type !== 'mold'}
    <NumberField
      label={unitOf(item) ? 'Amount' : 'How many'}
      unit={unitOf(item)}
      bind:value={amount}
      error={submission.errorFor('amount') && quote.errorFor('amount')}
    />
  {/if}
  <Check label="Found, captured or given: pay nothing" bind:checked={free} />
  {#if !free}<CostLine cp={quote.error ? undefined : quote.value?.cp} terms={quote.value?.terms} />{/if}
</Dialog>
