<script lang="ts">
  import { amountText, itemName, unitOf } from '../../shared/items';
  import type { Item } from '../../shared/model/stores';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  /** A count that can be corrected with a note. */
  const { item, amount, text }: { item: Item; amount: number; text?: string } = $props();
  let form = $state<{ amount: number; note: string }>();
  const submission = new Submission();
  const name = $derived(itemName(item).toLowerCase());
  const shown = $derived(text ?? amountText(item, amount));

  function close(): void {
    form = undefined;
    submission.clear();
  }
</script>

<button
  class={['quiet count', { faint: amount === 0 }]}
  aria-label="Correct {name}: {shown}"
  title="Correct this count"
  onclick={() => (form = { amount, note: '' })}
>
  {shown}<Icon name="edit" size={11} />
</button>

{#if form}
  <Dialog
    title="Correct {name}"
    confirm="Correct"
    {submission}
    onclose={close}
    onconfirm={() => form && submission.run('stores.correct', { item, ...form }, close)}
  >
    <NumberField
      label="True count"
      unit={unitOf(item)}
      hint="The books say {amountText(item, amount)}. No gold changes hands."
      bind:value={form.amount}
      error={submission.errorFor('amount')}
    />
    <TextField label="Note" hint="For your eyes only." bind:value={form.note} error={submission.errorFor('note')} />
  </Dialog>
{/if}

<style>
  .count {
    gap: 5px;
    min-height: 24px;
    padding: 0 5px;
  }

  .count :global(svg) {
    color: var(--faint);
    opacity: 0.55;
  }

  .count:is(:hover, :focus-visible) :global(svg) {
    color: var(--brass);
    opacity: 1;
  }
</style>
