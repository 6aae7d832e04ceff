<script lang="ts">
  import type { StoresView } from '../../shared/contract/stores';
  import { coin, number } from '../../shared/format';
  import type { Ware } from '../../shared/model/stores';
  import { readNumber } from '../../shared/read-number';
  import { call, query } from '../ui/client.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import Source from '../ui/Source.svelte';
  import Table from '../ui/Table.svelte';
  import Terms from '../ui/Terms.svelte';

  const PER: Partial<Record<Ware, string>> = { willow: 'a cord', mold: 'each' };
  const ALSO: Partial<Record<Ware, string>> = {
    stone: 'and scrap',
    iron: 'and bolts',
    lead: 'and pellets, and raw lead',
  };

  const { view }: { view: StoresView } = $props();
  let pounds = $state(100);
  const item = { type: 'powder', grade: 'standard' } as const;
  const quote = query('stores.quote', () => ({ item, amount: pounds }), ['singles']);
</script>

<div class="beside-plate">
  <section class="stack">
    <h2 class="ruled">Local prices</h2>
    <p class="faint">Set what things fetch where the party is. An empty field means the book’s price.</p>
    <Table columns={{ Ware: 'text', 'By the book': 'number', Here: 'here' }}>
      {#each view.prices as { ware, book, local } (ware)}
        {const unit = $derived(`${book.input.type === 'number' ? book.input.unit : ''} ${PER[ware] ?? 'a lb'}`)}
        <tr>
          <th scope="row"><span class="prose">{book.label}</span> <span class="small faint">{ALSO[ware]}</span></th>
          <td class="number">{number(book.value)} {unit} <Source of={book} /></td>
          <td class="here">
            <div class="row">
              <SavedField
                bare
                label="Local price of {book.label.toLowerCase()}"
                placeholder={number(book.value)}
                value={String(local ?? '')}
                save={(text) => call('stores.setPrice', { ware, price: text.trim() ? readNumber(text) : undefined })}
              />
              <span class="small faint unit">{unit}</span>
            </div>
          </td>
        </tr>
      {/each}
    </Table>
  </section>

  <section class="plate stack">
    <h3>What powder costs here</h3>
    <NumberField label="Powder" unit="lb" bind:value={pounds} error={quote.errorFor('amount')} />
    {#if quote.value && !quote.error}
      <output class="serif" aria-label="Price of the powder">{coin(quote.value.cp)}</output>
      <h4>In gold pieces</h4>
      <Terms terms={quote.value.terms} />
    {/if}
  </section>
</div>

<style>
  section :global(.here) {
    width: 220px;
    padding-left: 40px;
  }

  .here :global(.field) {
    flex: 0 0 100px;
  }

  .unit {
    align-self: start;
    margin-top: 6px;
  }

  output {
    font-size: 28px;
  }
</style>
