<script lang="ts">
  import { untrack } from 'svelte';
  import type { TimeReport } from '../../shared/contract/time';
  import { coin, number } from '../../shared/format';
  import { runAction } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Expenses from './Expenses.svelte';
  import CostLine from './CostLine.svelte';

  const { initialDays = 7, onclose }: { initialDays?: number; onclose: () => void } = $props();
  const span = $state({ days: untrack(() => initialDays), travelling: false, dryPowder: true });
  let report = $state.raw<TimeReport>();
  const submission = new Submission();
  const planned = query('time.plan', () => (report ? null : { ...span }));
  const plan = $derived(planned.value);

  function choose(days: number): void {
    span.days = days;
    submission.clear();
  }

  function undo(): void {
    onclose();
    runAction('undo');
  }
</script>

{#snippet section(heading: string, lines: string[])}
  {#if lines.length > 0}
    <section>
      <h3 class="ruled">{heading}</h3>
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#if report}
  <Dialog title={report.title} width={580} {onclose}>
    {@render section('Done', report.done)}
    {@render section('Not done', report.notDone)}
    {#if report.expenses.length > 0}
      <section class="stack">
        <h3 class="ruled">Paid: {coin(report.cp)}</h3>
        <Expenses heading="Wages and fees" expenses={report.expenses} />
      </section>
    {:else if report.done.length + report.notDone.length === 0}
      <p class="prose">The days went by quietly.</p>
    {/if}
    {#snippet footer()}
      <span class="small faint grow">This report stays in the log.</span>
      <button type="button" onclick={undo}>Undo</button>
      <button type="button" class="primary" {...{ autofocus: true }} onclick={onclose}>Done</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog
    title="Let time pass"
    width={580}
    confirm={submission.busy ? 'Passing…' : 'Let it pass'}
    {submission}
    {onclose}
    onconfirm={() => submission.run('time.pass', { ...span }, (value) => (report = value))}
  >
    <div class="span">
      <NumberField
        label="Days"
        hint={plan && `To day ${number(plan.toDay)}`}
        bind:value={span.days}
        error={submission.errorFor('days') ?? planned.errorFor('days')}
      />
      <div class="row wrap spans">
        {#each plan?.spans ?? [] as { label, days } (label)}
          <button type="button" class={['small', { selected: days === span.days }]} onclick={() => choose(days)}>
            {label}
          </button>
        {/each}
      </div>
    </div>
    {#if plan?.powder.held}
      <Check
        label="Spent travelling"
        hint="Mixed powder spoils on the road, and none can be dried."
        bind:checked={span.travelling}
      />
      {#if plan.powder.damp && !span.travelling}<Check label="Dry the damp powder" bind:checked={span.dryPowder} />{/if}
    {/if}
    {#if plan && !planned.error}
      {@render section('What the days will bring', plan.outlook)}
      {#if plan.expenses.length > 0}<Expenses heading="Wages and fees" expenses={plan.expenses} />{/if}
      <CostLine cp={plan.cp} />
    {:else if planned.error && !planned.errorFor('days')}
      <p class="callout danger" role="alert">{planned.error.message}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .span {
    display: grid;
    grid-template-columns: 110px minmax(0, 1fr);
    align-items: start;
    gap: 14px;
  }

  .spans {
    gap: 5px;
    margin-top: 19px;
  }

  ul {
    margin: 4px 0 0;
    padding-left: 18px;
    overflow-wrap: anywhere;
  }

  li {
    padding: 1px 0;
  }

  li::marker {
    color: var(--brass-bright);
  }
</style>
