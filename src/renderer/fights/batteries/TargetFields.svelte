<script lang="ts" module>
  import {
    someStructure,
    targetFactsSchema,
    type StructureChoice,
    type TargetFacts,
  } from '../../../shared/model/target';

  /** A structure and a creature are kept apart, so that switching between them loses nothing. */
  export interface TargetForm {
    kind: TargetFacts['kind'];
    name: string;
    structure: StructureChoice;
    other: TargetFacts;
  }

  export function someTarget(): TargetForm {
    const other = targetFactsSchema.parse({ kind: 'creature', name: 'Soldiers', yards: 50, points: 5, size: 'man' });
    return { kind: 'structure', name: '', structure: someStructure(), other };
  }

  function usualName({ kind, structure, other }: TargetForm): string {
    return kind === 'structure' ? structure.name : other.count === 1 ? 'The enemy' : 'Soldiers';
  }

  export function factsOf(form: TargetForm): StructureChoice & Partial<TargetFacts> {
    const facts = form.kind === 'structure' ? form.structure : form.other;
    return { ...facts, kind: form.kind, name: form.name.trim() || usualName(form) };
  }
</script>

<script lang="ts">
  import { COVER, MOVEMENT, NERVE, SIZE } from '../../../shared/labels';
  import ArmorField from '../../ui/ArmorField.svelte';
  import { query } from '../../ui/client.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import StructureFields from '../../ui/StructureFields.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    value: TargetForm;
    errorFor: (field: string) => string | undefined;
  }

  let { value = $bindable(), errorFor }: Props = $props();
  const setting = query('fights.setting');
</script>

<div class="fields">
  <Segmented label="Kind" options={{ structure: 'Structure', creature: 'Creatures' }} bind:value={value.kind} />
  <TextField label="Called" placeholder={usualName(value)} error={errorFor('name')} bind:value={value.name} />
</div>
{#if value.kind === 'structure'}
  <StructureFields bind:value={value.structure} {errorFor} />
{:else}
  <div class="fields">
    <NumberField label="How many" error={errorFor('count')} bind:value={value.other.count} />
    <ArmorField error={errorFor('armorClass')} bind:value={value.other.armorClass} />
    <NumberField label="Hit points each" error={errorFor('points')} bind:value={value.other.points} />
    <NumberField label="Range" unit="yd" error={errorFor('yards')} bind:value={value.other.yards} />
    <SelectField label="Size" options={SIZE} bind:value={value.other.size} />
    <SelectField label="Movement" options={MOVEMENT} bind:value={value.other.movement} />
    <SelectField label="Cover" options={COVER} bind:value={value.other.cover} />
    <NumberField label="Saves on" error={errorFor('save')} bind:value={value.other.save} />
    {#if setting.value?.morale}
      <SelectField label="Under fire" options={NERVE} bind:value={value.other.nerve} />
      {#if value.other.nerve === 'newToGuns'}
        <NumberField label="Morale" unit="%" error={errorFor('morale')} bind:value={value.other.morale} />
      {/if}
    {/if}
  </div>
{/if}
