<script lang="ts">
  import { untrack } from 'svelte';
  import { COVER, MATERIAL, MOVEMENT, NERVE, SHAKEN, SIZE } from '../../../shared/labels';
  import ArmorField from '../../ui/ArmorField.svelte';
  import Check from '../../ui/Check.svelte';
  import { query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { listOptions } from '../../ui/options';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { isCreature, type Entry } from './roster';

  const { id, entry, onclose }: { id: string; entry: Entry; onclose: () => void } = $props();
  const { one: was, standing, member } = untrack(() => entry);
  const one = $state({ ...was });
  const setting = query('fights.setting');
  const submission = new Submission();
  const errorFor = (field: string): string | undefined => submission.errorFor(field);
  const body = was.count > 1 && member === undefined;
  const unit = isCreature(was) ? 'Hit points' : 'Points';

  let points = $state(standing.points ?? undefined);
  /** What is left follows the points of one that is whole, until it is typed itself. */
  let typedLeft = $state<number>();
  const keptLeft = $derived(standing.left === standing.points ? points : Math.min(standing.left ?? 0, points ?? 0));

  function save(): Promise<void> {
    const before: Record<string, unknown> = { ...was };
    const changed = Object.entries(one).filter(
      ([key, now]) => now !== before[key] && (!now || typeof now !== 'object'),
    );
    const health = { points: points === standing.points ? undefined : points, left: typedLeft, member };
    return submission.run(
      'fights.edit',
      { ...Object.fromEntries(changed), ...health, id, combatantIds: [was.id] },
      onclose,
    );
  }
</script>

<Dialog title="Change {entry.name}" width={640} confirm="Save" onconfirm={save} {submission} {onclose}>
  <div class="fields">
    <TextField label="Called" error={errorFor('name')} bind:value={one.name} />
    <NumberField
      label="{unit} {body ? 'each' : 'when whole'}"
      optional
      error={errorFor('points')}
      bind:value={points}
    />
    <NumberField
      label={body ? 'First in line’s hp' : `${unit} left`}
      optional
      error={errorFor('left')}
      bind:value={() => typedLeft ?? keptLeft, (left) => (typedLeft = left ?? NaN)}
    />
    <SelectField label="Movement" options={MOVEMENT} bind:value={one.movement} />
    {#if one.kind === 'person' || one.kind === 'troop'}
      <ArmorField error={errorFor('armorClass')} bind:value={one.armorClass} />
      <SelectField label="Cover" options={COVER} bind:value={one.cover} />
    {:else if 'material' in one}
      <SelectField label="Material" options={MATERIAL} bind:value={one.material} />
    {/if}
    {#if 'size' in one}<SelectField label="Size" options={SIZE} bind:value={one.size} />{/if}
    {#if one.kind === 'troop'}
      <NumberField label="Move" unit="inches" error={errorFor('move')} bind:value={one.move} />
      <NumberField label="Saves on" error={errorFor('save')} bind:value={one.save} />
      <NumberField label="Morale" unit="%" error={errorFor('morale')} bind:value={one.morale} />
      <SelectField
        label="Conduct"
        options={[{ value: null, label: 'Steady' }, ...listOptions(SHAKEN)]}
        bind:value={one.shaken}
      />
      {#if setting.value?.morale}<SelectField label="Under fire" options={NERVE} bind:value={one.nerve} />{/if}
    {/if}
  </div>
  <div class="row wrap" style:--gap="6px 16px">
    {#if !one.batteryId && !('platformId' in one)}<Check label="Enemy" bind:checked={one.foe} />{/if}
    {#if one.kind === 'person' || one.kind === 'troop'}<Check label="A leader" bind:checked={one.leader} />{/if}
  </div>
</Dialog>
