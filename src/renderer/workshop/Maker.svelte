<script lang="ts">
  import type { BuildPreview } from '../../shared/contract/building';
  import { SKILL } from '../../shared/labels';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import type { BuildForm } from './build-form.svelte';
  import RollsEditor from './RollsEditor.svelte';

  interface Props {
    form: BuildForm;
    built: BuildPreview;
    errorFor: (field: string) => string | undefined;
  }

  const { form, built, errorFor }: Props = $props();
  const order = $derived(form.order);
  const smiths = query('smiths.list', () => ({}), ['smiths']);
  const hired = $derived(order.how === 'commission' ? (smiths.value ?? []) : []);

  $effect(() => {
    if (smiths.value && !smiths.value.some(({ id }) => id === order.smithId)) order.smithId = null;
  });
</script>

{#if hired.length}
  <SelectField
    label="Made by"
    options={[
      { value: null, label: isEngineForm(built.look.form) ? 'A town carpenter' : 'A town foundry' },
      ...hired.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    bind:value={order.smithId}
  />
{/if}

{#if built.canBeIndividual}
  <Check
    label="Make it individual"
    hint={order.individual
      ? undefined
      : 'It rolls its own weight, length, range and bore, and may hide a flaw or a virtue.'}
    bind:checked={order.individual}
  />
  {#if order.individual && !form.asked.smithId}
    <Segmented bare label="The smith’s skill" options={SKILL} bind:value={order.skill} />
    <Check label="The foundry keeps standard calibers" bind:checked={order.standardCalibers} />
  {/if}
  {#if built.rolls.names.length}
    <RollsEditor
      of={form.asked}
      rolls={built.rolls}
      dice={built.dice}
      typed={order.set}
      {errorFor}
      bind:locked={() => form.locked, (names) => form.lock(names, built.rolls.values)}
      onset={(rolls) => form.set(rolls)}
      onreroll={(names) => form.reroll(names)}
    />
    {#if order.count > 1}
      <p class="small faint">These are the first gun’s. The others share what you set or lock, and roll the rest.</p>
    {/if}
    {#if built.oddBore}<p class="small faint">Its odd bore needs its own mold or shot.</p>{/if}
  {/if}
{/if}
