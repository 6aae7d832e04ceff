<script lang="ts">
  import type { AgePreview, PastOrder } from '../../shared/contract/ageing';
  import { number } from '../../shared/format';
  import { KEEPING, TRAIT } from '../../shared/labels';
  import type { Flaw } from '../../shared/terms';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { freshSeed } from './seeds';

  interface Props {
    past: PastOrder;
    aged: AgePreview;
    errorFor: (field: string) => string | undefined;
  }

  let { past = $bindable(), aged, errorFor }: Props = $props();

  const MODES = { survived: 'It survived', rolled: 'Roll it out' };
  const MODE_HELP = {
    survived: 'It came through whole, however unlikely.',
    rolled: 'Each shot is rolled, and one may wreck it.',
  };
  /** The slider runs by squares, since the first years matter most. */
  const SLIDER_YEARS = 200;
  const SLIDER_STEPS = 400;
  const slid = $derived(Math.sqrt(Math.max(0, past.years || 0) / SLIDER_YEARS) * SLIDER_STEPS);

  function slide(to: number): void {
    past.years = Math.round((to / SLIDER_STEPS) ** 2 * SLIDER_YEARS);
  }

  /** One key press is one year, wherever the thumb is. */
  function step(event: KeyboardEvent): void {
    const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    past.years = Math.max(0, (past.years || 0) + by);
  }

  const rolledFlaw = $derived(past.flaw === undefined && (aged.shown.flaw ? TRAIT[aged.shown.flaw] : 'none'));
  const flawHint = $derived(
    aged.flawPercent
      ? `Its fall in condition makes the chance ${number(aged.flawPercent)}%.${aged.flawFace ? ` Rolled ${aged.flawFace}.` : ''}`
      : 'There is a chance of one only if its condition falls.',
  );
  const flaws = $derived<{ value: Flaw | 'rolled' | null; label: string }[]>([
    { value: 'rolled', label: rolledFlaw ? `As rolled: ${rolledFlaw.toLowerCase()}` : 'As rolled' },
    { value: null, label: 'None' },
    ...aged.possibleFlaws.map((value) => ({ value, label: TRAIT[value] })),
  ]);
</script>

<div class="fields" style:--field="90px">
  <NumberField label="Years" bind:value={past.years} error={errorFor('years')} />
  <NumberField
    label="Shots"
    optional
    placeholder={number(aged.shots)}
    bind:value={past.shots}
    error={errorFor('shots')}
  />
</div>
<input
  type="range"
  aria-label="Drag the years"
  aria-valuetext="{past.years} years"
  max={SLIDER_STEPS}
  value={slid}
  oninput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
  onkeydown={step}
/>
<SelectField label="Kept" options={KEEPING} bind:value={past.keeping} />

{#if aged.guns.some(({ look }) => !isEngineForm(look.form))}
  <div>
    <Segmented label="Could it have burst?" options={MODES} bind:value={past.mode} />
    <p class="small faint">{MODE_HELP[past.mode]}</p>
  </div>

  <div class="stack" style:--gap="6px">
    <Check label="Experienced crews" bind:checked={past.experienced} />
    <Check
      label="Serviced regularly"
      bind:checked={() => past.serviceEvery !== null, (on) => (past.serviceEvery = on ? undefined : null)}
    />
    {#if past.serviceEvery !== null}
      <NumberField
        label="Serviced every"
        unit="shots"
        optional
        placeholder={number(aged.serviceEvery)}
        bind:value={past.serviceEvery}
        error={errorFor('serviceEvery')}
      />
    {/if}
  </div>
{/if}

{#if aged.possibleFlaws.length}
  <div class="row flaw">
    <div class="grow">
      <SelectField
        label="New hidden flaw"
        hint={flawHint}
        options={flaws}
        bind:value={
          () => (past.flaw === undefined ? 'rolled' : past.flaw),
          (flaw) => (past.flaw = flaw === 'rolled' ? undefined : flaw)
        }
      />
    </div>
    <IconButton
      icon="die"
      label="Reroll the new flaw"
      onclick={() => Object.assign(past, { flaw: undefined, flawSeed: freshSeed() })}
    />
  </div>
{/if}

<style>
  input {
    margin: 0;
  }

  .flaw {
    --gap: 4px;
    align-items: start;
  }

  .flaw > :global(button) {
    margin-top: 19px;
  }
</style>
