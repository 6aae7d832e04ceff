<script lang="ts">
  import type { Suggestion } from '../../shared/contract/planner';
  import { percent } from '../../shared/format';
  import Check from '../ui/Check.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import StructureFields from '../ui/StructureFields.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { plan, span } from './plan.svelte';
  import SpanFields from './SpanFields.svelte';
  import SuggestionCard from './SuggestionCard.svelte';
  import { sum } from './sums.svelte';
  import Stopped from './Stopped.svelte';

  const ENOUGH = [0.5, 0.75, 0.9, 0.99].map((value) => ({ value, label: percent(value) }));

  const choices = query('planner.choices');
  const found = sum('planner.suggest', () => {
    const { from, gp, men, experienced, structure, enough } = plan;
    return structure.name ? { from, gp, men, experienced, structure, ...span(), enough } : null;
  });
  /** What is shown answers an earlier question, so it cannot be taken up. */
  const stale = $derived(found.busy || !!found.error);

  const exempt = $derived(plan.from === 'owned' ? 'Enemy guns, and guns in a fight, are not counted.' : '');

  function muster({ guns }: Suggestion): void {
    const name = `${plan.structure.name} battery`;
    void act('planner.muster', { name, guns, experienced: plan.experienced }, ({ id }) => {
      toast(`Formed ${name}.`);
      plan.subject = id;
      plan.tab = 'forecast';
    });
  }
</script>

<div class="split" style:--list="248px">
  <div class="stack scroll padded" style:--gap="10px">
    <Segmented label="Guns from" options={{ shop: 'The shop', owned: 'The armory' }} bind:value={plan.from} />
    <div class="fields" style:--field="90px">
      <NumberField label="Gold" unit="gp" bind:value={plan.gp} error={found.errorFor('gp')} />
      <NumberField label="Men" bind:value={plan.men} error={found.errorFor('men')} />
    </div>
    <Check label="Experienced crews" bind:checked={plan.experienced} />
    <StructureFields
      bind:value={plan.structure}
      parts={choices.value?.parts}
      errorFor={(field) => found.errorFor(`structure.${field}`)}
    />
    <SpanFields label="Deadline" shots={choices.value?.shots} errorFor={found.errorFor} />
    <Segmented label="Chance wanted" options={ENOUGH} bind:value={plan.enough} />
  </div>

  <section class="stack scroll padded" aria-label="Suggestions" aria-busy={found.busy}>
    <div class="stopped"><Stopped sums={[found]} /></div>
    {#if found.value?.whyNone}
      <Empty title="No battery to suggest" text="{found.value.whyNone} {exempt}" />
    {:else if found.value}
      {const { step, batteries, proven } = $derived(found.value)}
      {#if (batteries[0]?.chance ?? 0) < plan.enough && !stale}
        <p class="prose">
          {proven ? 'Nothing' : 'Nothing found'} within these means reaches {percent(plan.enough)}. These come nearest.
        </p>
      {/if}
      {#each batteries as battery, index (index)}
        <SuggestionCard
          {battery}
          {step}
          rank={index ? `Choice ${index + 1}` : proven ? 'The best' : 'Best found'}
          first={index === 0}
          disabled={stale}
          onmuster={() => muster(battery)}
        />
      {/each}
      <p class="small faint">
        Batteries with a {percent(plan.enough)} chance by the deadline are ranked by cost, the rest by chance. The gold covers
        {plan.from === 'shop' ? 'standard guns and ' : ''}the powder and shot that they can be expected to use{plan.from ===
        'shop'
          ? ' beyond what comes with them'
          : ''}, not wages.
        {proven ? 'No other battery beats the first.' : 'Another battery may do better.'}
        {exempt}
      </p>
    {/if}
  </section>
</div>

<style>
  section {
    position: relative;
  }

  .stopped {
    position: absolute;
    z-index: 1;
    inset: auto 20px 14px;
  }
</style>
