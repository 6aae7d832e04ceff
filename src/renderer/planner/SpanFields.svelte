<script lang="ts">
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { plan } from './plan.svelte';

  interface Props {
    label: string;
    /** A gun's shots in a day, by the rules. */
    shots?: number;
    errorFor: (field: string) => string | undefined;
  }

  const { label, shots, errorFor }: Props = $props();
</script>

<Segmented label="Count in" bare options={{ round: 'In rounds', day: 'In days' }} bind:value={plan.step} />
{#if plan.step === 'round'}
  <NumberField {label} unit="rounds" bind:value={plan.rounds} error={errorFor('rounds')} />
{:else}
  <div class="fields" style:--field="90px">
    <NumberField {label} unit="days" bind:value={plan.days} error={errorFor('days')} />
    <NumberField
      label="Shots a day"
      optional
      placeholder={String(shots ?? '')}
      bind:value={plan.shots}
      error={errorFor('shots')}
    />
  </div>
{/if}
