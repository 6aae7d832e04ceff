<script lang="ts">
  import { coin, number } from '../../shared/format';
  import { offer } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Keys from '../ui/Keys.svelte';
  import Table from '../ui/Table.svelte';
  import CoinDialog from './CoinDialog.svelte';
  import Engraving from './Engraving.svelte';
  import Pager from './Pager.svelte';

  let asked = $state(0);
  let entering = $state<'deposit' | 'withdraw' | 'correct'>();
  const ledger = query('treasury.ledger', () => ({ page: asked }));

  offer(() => [
    { label: 'Deposit…', keys: 'D', run: () => (entering = 'deposit') },
    { label: 'Withdraw…', keys: 'W', run: () => (entering = 'withdraw') },
  ]);
</script>

{#if ledger.value}
  {const { treasuryCp, lines, page, older } = $derived(ledger.value)}
  <div class="row purse">
    <Engraving of="chest" size={76} full={treasuryCp > 0} />
    <div class="grow">
      <h2 class="caption">{treasuryCp < 0 ? 'The treasury is in debt' : 'The treasury holds'}</h2>
      <output class={['serif', { danger: treasuryCp < 0 }]} aria-label="Treasury">{coin(treasuryCp)}</output>
    </div>
    <div class="row">
      <button class="quiet" onclick={() => (entering = 'correct')}>Correct…</button>
      <button onclick={() => (entering = 'withdraw')}>Withdraw… <Keys keys="W" /></button>
      <button onclick={() => (entering = 'deposit')}>Deposit… <Keys keys="D" /></button>
    </div>
  </div>

  <section class="stack">
    <div class="row">
      <h2 class="ruled grow">Ledger</h2>
      <Pager {page} more={older} back="Newer" on="Older" onturn={(to) => (asked = to)} />
    </div>
    {#if lines.length > 0}
      <Table
        columns={{ Day: 'number day', Entry: 'text', In: 'number money', Out: 'number money', Balance: 'number money' }}
      >
        {#each lines as { id, day, text, note, cp, balanceCp } (id)}
          <tr>
            <td class="number faint">{number(day)}</td>
            <th scope="row">
              <div class="entry" title="{text} {note}">{text} <span class="faint">{note}</span></div>
            </th>
            <td class="number money">{cp > 0 ? coin(cp) : ''}</td>
            <td class="number money">{cp < 0 ? coin(-cp) : ''}</td>
            <td class={['number money', { danger: balanceCp < 0 }]}>{coin(balanceCp)}</td>
          </tr>
        {/each}
      </Table>
    {:else}
      <p class="prose faint">
        The ledger is blank. Deposit what the party has, and every purchase and wage will follow.
      </p>
    {/if}
  </section>
{/if}

{#if entering}<CoinDialog kind={entering} onclose={() => (entering = undefined)} />{/if}

<style>
  .purse {
    gap: 18px;
    margin-block: -8px;
  }

  output {
    font-size: 32px;
    line-height: 1.2;
  }

  th,
  td {
    vertical-align: top;
  }

  section :global(.day) {
    width: 52px;
  }

  section :global(.money) {
    width: 130px;
    border-left: 1px solid var(--line);
  }

  .entry {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
