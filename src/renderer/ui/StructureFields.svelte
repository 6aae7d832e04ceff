<script lang="ts">
  import type { PlannerChoices } from '../../shared/contract/planner';
  import { fraction, pointsText } from '../../shared/format';
  import { KIND, MATERIAL, SIZE } from '../../shared/labels';
  import type { StructureChoice } from '../../shared/model/target';
  import { call, query } from './client.svelte';
  import NumberField from './NumberField.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    value: StructureChoice;
    /** Parts of saved strongholds, to offer before the DMG's list. */
    parts?: PlannerChoices['parts'];
    errorFor?: (field: 'points' | 'yards' | 'partId') => string | undefined;
  }

  const WALL = 'curtainWall';

  let { value = $bindable(), parts = [], errorFor }: Props = $props();
  const structures = query('structures.list', () => ({}), ['singles']);
  const listed = $derived(structures.value ?? []);
  const chosen = $derived(listed.find(({ id }) => id === value.structureId));
  const part = $derived(parts.find(({ id }) => id === value.partId));
  const group = $derived(parts.length > 0 ? 'Any other' : undefined);
  let wrong = $state<{ field?: string; message: string }>();

  /** A wall's points follow its measures, until the DM types others. */
  async function measure(): Promise<void> {
    const { heightFt, thicknessFt } = value;
    const result = await call('strongholds.wall', { heightFt, thicknessFt });
    if (
      value.structureId !== WALL ||
      !Object.is(value.heightFt, heightFt) ||
      !Object.is(value.thicknessFt, thicknessFt)
    )
      return;
    wrong = result.ok ? undefined : result.error;
    if (result.ok) value = { ...value, ...result.value, name: chosen?.name ?? 'Wall' };
  }

  function choose(id: string | null): void {
    const saved = parts.find((one) => one.id === id);
    const { name, material, size, points } = saved ?? listed.find((one) => one.id === id) ?? { ...value, name: 'Wall' };
    const facts = { structureId: saved ? null : id, partId: saved?.id, material, size };
    value = id === WALL ? { ...value, ...facts } : { ...value, ...facts, name, points };
    if (id === WALL) void measure();
  }

  let filled = false;
  $effect(() => {
    if (filled || !chosen) return;
    filled = true;
    if (Number.isNaN(value.points)) choose(chosen.id);
  });
</script>

{#snippet feet(label: string, field: 'heightFt' | 'thicknessFt')}
  <NumberField
    {label}
    unit="ft"
    error={wrong?.field === field ? wrong.message : undefined}
    bind:value={() => value[field], (feet) => void ((value[field] = feet), measure())}
  />
{/snippet}

<div class="fields">
  <SelectField
    label="Structure"
    value={value.partId ?? value.structureId}
    options={[
      ...parts.map(({ id, name, stronghold }) => ({ value: id, label: name, group: stronghold })),
      ...listed.map(({ id, name }) => ({ value: id, label: name, group })),
      { value: null, label: 'Your own', group },
    ]}
    hint={part && `${part.stronghold}: ${pointsText(part.points)} left, of ${MATERIAL[part.material].toLowerCase()}.`}
    error={errorFor?.('partId')}
    oncommit={choose}
  />
  {#if value.partId === undefined}
    <SelectField
      label="Material"
      options={MATERIAL}
      hint={chosen?.material === value.material ? `${KIND.ruling}: the DMG gives points alone.` : undefined}
      bind:value={value.material}
    />
    {#if value.structureId === null}<SelectField label="Size" options={SIZE} bind:value={value.size} />{/if}
    {#if value.structureId === WALL}
      <div class="pair">{@render feet('Height', 'heightFt')}{@render feet('Thickness', 'thicknessFt')}</div>
    {/if}
    <NumberField
      label="Points"
      hint={chosen && `${chosen.help} ${KIND[chosen.kind]} (${chosen.source}): ${fraction(chosen.points)}.`}
      error={errorFor?.('points')}
      bind:value={() => (value.name ? value.points : undefined), (points) => (value.points = points ?? NaN)}
    />
  {/if}
  <NumberField label="Range" unit="yd" error={errorFor?.('yards')} bind:value={value.yards} />
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
</style>
