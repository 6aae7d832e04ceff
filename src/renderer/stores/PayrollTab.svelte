<script lang="ts">
  import { coin, number } from '../../shared/format';
  import type { Trade } from '../../shared/model/stores';
  import { readNumber } from '../../shared/read-number';
  import { call, query } from '../ui/client.svelte';
  import Explained from '../ui/Explained.svelte';
  import { go } from '../ui/navigation.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import Source from '../ui/Source.svelte';

  const TRADE: Record<Trade, string> = {
    teamster: 'Teamsters',
    ballCutter: 'Ball cutters',
    manAtArms: 'Men-at-arms',
    artillerist: 'Spare artillerists',
  };

  const payroll = query('payroll.view');
</script>

{#if payroll.value}
  {const { payees, monthlyCp, trades } = $derived(payroll.value)}
  <div class="beside-plate">
    <section class="stack">
      <h2 class="ruled">On the payroll</h2>
      <p class="faint">
        Hire gunsmiths in the <button class="link" onclick={() => go('workshop', { tab: 'gunsmiths' })}>
          Workshop
        </button>
        and crews in <button class="link" onclick={() => go('fights')}>Fights</button>. As time passes, each month is
        paid on its first day.
      </p>
      {#if payees.length > 0}
        <table>
          <thead>
            <tr>
              <th scope="col">Who</th>
              <th scope="col" class="number">Next pay day</th>
              <th scope="col" class="number">A month</th>
            </tr>
          </thead>
          <tbody>
            {#each payees as { text, about, cp, terms, payDay }, index (index)}
              <tr>
                <th scope="row" class="breaks">
                  <span class="prose">{text}</span>
                  <div class="small faint">{about}</div>
                </th>
                <td class="number">Day {number(payDay)}</td>
                <td class="number"><Explained label="A month" text={coin(cp)} {terms} /></td>
              </tr>
            {/each}
          </tbody>
          <tfoot class="prose">
            <tr><th scope="row" colspan="2">In all</th><td class="number"><b>{coin(monthlyCp)}</b></td></tr>
          </tfoot>
        </table>
      {:else}
        <p class="prose faint">Nobody draws pay yet.</p>
      {/if}
    </section>

    <section class="plate stack">
      <h3>Other hirelings</h3>
      {#each trades as { trade, men, wage } (trade)}
        <div class="trade">
          <SavedField
            label={TRADE[trade]}
            value={String(men)}
            save={(text) => call('payroll.set', { trade, men: readNumber(text.trim() || '0') })}
          />
          <span class="small faint">{number(wage.value)} gp a month each <Source of={wage} /></span>
        </div>
      {/each}
    </section>
  </div>
{/if}

<style>
  tfoot :is(th, td) {
    border-top: 3px double var(--edge);
    border-bottom: 0;
  }

  .trade {
    display: grid;
    grid-template-columns: 130px 1fr;
    gap: 12px;
  }

  .trade span {
    margin-top: 22px;
  }
</style>
