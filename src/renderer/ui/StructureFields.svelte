<script lang="ts">
  import { fraction } from '../../shared/format';
  import { KIND, MATERIAL, SIZE } from '../../shared/labels';
  import type { StructureChoice } from '../../shared/model/target';
  import { query } from './client.svelte';
  import NumberField from './NumberField.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    value: StructureChoice;
    errorFor?: (field: 'points' | 'yards') => string | undefined;
  }

  let { value = $bindable(), errorFor }: Props = $props();
  const structures = query('structures.list', () => ({}), ['singles']);
  const listed = $derived(structures.value ?? []);
  const chosen = $derived(listed.find(({ id }) => id === value.structureId));

  function choose(structureId: string | null): void {
    const {
      name = 'Wall',
      material = value.material,
      size = value.size,
      points = value.points,
    } = {
      ...listed.find(({ id }) => id === structureId),
    };
    value = { ...value, structureId, name, material, size, points };
  }

  let filled = false;
  $effect(() => {
    if (filled || !chosen) return;
    filled = true;
    if (Number.isNaN(value.points)) choose(chosen.id);
  });
</script>

<div class="fields">
  <SelectField
    label="Structure"
    value={value.structureId}
    options={[...listed.map(({ id, name }) => ({ value: id, label: name })), { value: null, label: 'Your own' }]}
    oncommit={choose}
  />
  <SelectField
    label="Material"
    options={MATERIAL}
    hint={chosen?.material === value.material ? `${KIND.ruling}: the DMG gives points alone.` : undefined}
    bind:value={value.material}
  />
  {#if value.structureId === null}<SelectField label="Size" options={SIZE} bind:value={value.size} />{/if}
  <NumberField
    label="Points"
    hint={chosen && `${chosen.help} ${KIND[chosen.kind]} (${chosen.source}): ${fraction(chosen.points)}.`}
    error={errorFor?.('points')}
    bind:value={() => (value.name ? value.points : undefined), (points) => (value.points = points ?? NaN)}
  />
  <NumberField label="Range" unit="yd" error={errorFor?.('yards')} bind:value={value.yards} />
</div>
