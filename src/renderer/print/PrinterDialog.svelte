<script lang="ts">
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';

  interface Props {
    last: string | undefined;
    onprint: (run: { printer: string; copies: number }) => unknown;
    onclose: () => void;
  }

  const { last, onprint, onclose }: Props = $props();
  const printers = query('print.printers', () => ({}), []);
  const options = $derived(printers.value?.map(({ name, label }) => ({ value: name, label })) ?? []);
  let printer = $derived((options.find(({ value }) => value === last) ?? options[0])?.value ?? '');
  let copies = $state(1);

  function print(): void {
    onprint({ printer, copies });
    onclose();
  }
</script>

{#if printers.value}
  <Dialog title="Print" confirm="Print" disabled={!printer} {onclose} onconfirm={print}>
    {#if printer}
      <div class="fields">
        <SelectField label="Printer" {options} bind:value={printer} />
        <NumberField label="Copies" autofocus bind:value={copies} />
      </div>
      <p class="small faint">It prints at true size, on the paper and sides that you chose.</p>
    {:else}
      <p>This computer has no printer. You can save a PDF and print it elsewhere.</p>
    {/if}
  </Dialog>
{/if}

<style>
  .fields {
    grid-template-columns: 3fr 1fr;
  }
</style>
