<script lang="ts">
  import type { InputOf } from '../../shared/contract';
  import StockDialog from '../stores/StockDialog.svelte';
  import { offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import { go } from '../ui/navigation.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import StructureFields from '../ui/StructureFields.svelte';
  import { toastSaved } from '../ui/toasts.svelte';
  import ForecastView from './ForecastView.svelte';
  import { plan, span } from './plan.svelte';
  import SpanFields from './SpanFields.svelte';
  import { sum } from './sums.svelte';
  import Stopped from './Stopped.svelte';

  let stocking = $state(false);
  const choices = query('planner.choices');
  const subjects = $derived([
    ...(choices.value?.fights ?? []).map(({ id, name }) => ({ value: id, label: name, group: 'Fights under way' })),
    ...(choices.value?.batteries ?? []).map(({ id, name }) => ({ value: id, label: name, group: 'Batteries' })),
  ]);
  const subject = $derived((subjects.find(({ value }) => value === plan.subject) ?? subjects[0])?.value ?? '');
  const fight = $derived(choices.value?.fights.find(({ id }) => id === subject));
  const targetId = $derived((fight?.targets.find(({ id }) => id === plan.targetId) ?? fight?.targets[0])?.id ?? '');

  const siege = $derived.by((): InputOf<'planner.forecast'> | null => {
    const { structure, rain, unready } = plan;
    if (fight) return targetId ? { fightId: fight.id, targetId, ...span(), rain, unready } : null;
    return subject && structure.name ? { batteryId: subject, structure, ...span(), rain, unready } : null;
  });
  const forecast = sum('planner.forecast', () => siege);
  const whatIfs = sum('planner.whatIfs', () => siege && { ...siege, together: plan.ticked });

  function saveBrief(): void {
    if (siege) void act('planner.brief', { ...siege, together: plan.ticked }, toastSaved);
  }
  offer(() => (siege ? [{ label: 'Save siege brief…', run: saveBrief }] : []));
</script>

{#if choices.value && subjects.length === 0}
  <Empty
    title="No battery to plan for"
    text="A forecast tells how long a wall will stand against a battery, and what the powder will cost."
  >
    <button class="primary" onclick={() => (plan.tab = 'suggest')}>Suggest a battery</button>
    <button onclick={() => go('fights')}>Form one yourself</button>
  </Empty>
{:else if choices.value}
  <div class="split" style:--list="248px">
    <div class="stack scroll padded" style:--gap="12px">
      <SelectField label="Guns" options={subjects} value={subject} oncommit={(id) => (plan.subject = id)} />
      {#if !fight}
        <StructureFields
          bind:value={plan.structure}
          parts={choices.value.parts}
          errorFor={(field) => forecast.errorFor(`structure.${field}`)}
        />
      {:else if targetId}
        <SelectField
          label="Target"
          options={fight.targets.map(({ id, name }) => ({ value: id, label: name }))}
          value={targetId}
          oncommit={(id) => (plan.targetId = id)}
        />
      {/if}
      <SpanFields label="Look ahead" shots={choices.value.shots} errorFor={forecast.errorFor} />
      {#if !fight}
        <Check label="In the rain" bind:checked={plan.rain} />
        {#if choices.value.emplacing}<Check label="Guns not yet set up" bind:checked={plan.unready} />{/if}
      {/if}
      <Stopped sums={[forecast, whatIfs]} />
      <div class="stack foot">
        <button class="primary" disabled={!siege || !!forecast.error} onclick={saveBrief}>Save siege brief…</button>
        <button onclick={() => go('fights', fight ? { fightId: subject } : { batteryId: subject })}>
          {fight ? 'Back to the fight' : 'Change guns and crews'}
        </button>
      </div>
    </div>
    {#if fight && !targetId}
      <Empty title="Nothing left to breach" text="No structure stands in this fight. Add one there to forecast it." />
    {:else if forecast.value}
      <ForecastView
        forecast={forecast.value}
        whatIfs={whatIfs.error && !forecast.error ? [] : (whatIfs.value ?? [])}
        onstock={fight ? undefined : () => (stocking = true)}
        stale={!!forecast.error}
        busy={forecast.busy || whatIfs.busy}
      />
    {/if}
  </div>
{/if}

{#if stocking}<StockDialog batteryId={subject} onclose={() => (stocking = false)} />{/if}

<style>
  .foot {
    --gap: 8px;
    margin-top: auto;
  }
</style>
