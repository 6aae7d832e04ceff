<script lang="ts">
  import Check from '../../ui/Check.svelte';
  import { query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Explained from '../../ui/Explained.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import Outcome from './Outcome.svelte';

  const { fightId, onclose }: { fightId?: string; onclose: () => void } = $props();
  let pounds = $state(50);
  let chance = $state<number>();
  let ours = $state(true);
  let entryId = $state<string>();
  const hazard = query('powder.hazard', () => ({ pounds }));
  const submission = new Submission();

  const roll = (): Promise<void> =>
    submission.run('powder.accident', { fightId, pounds, chance, ours }, (told) => (entryId = told.entryId));
</script>

{#if entryId}
  <Dialog title="Powder accident" width={680} {onclose}><Outcome {entryId} /></Dialog>
{:else}
  <Dialog title="Powder accident" confirm="Roll" onconfirm={roll} {submission} {onclose}>
    <p class="faint">A flaming arrow, a stray match, or someone meddling among the kegs.</p>
    <div class="fields">
      <NumberField label="Powder at risk" unit="lb" error={submission.errorFor('pounds')} bind:value={pounds} />
      <NumberField
        label="Chance"
        unit="%"
        optional
        placeholder={String(hazard.value?.chance ?? '')}
        error={submission.errorFor('chance')}
        bind:value={chance}
      />
    </div>
    <Check label="It comes out of our stores" bind:checked={ours} />
    {#if hazard.value && !hazard.error}
      {const { dice, radiusFt } = $derived(hazard.value)}
      <div>
        If it goes up: <Explained label="Damage" text="{dice.value}d6" terms={dice.terms} /> within {radiusFt} ft.
      </div>
    {/if}
  </Dialog>
{/if}
