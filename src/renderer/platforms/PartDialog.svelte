<script lang="ts">
  import { untrack } from 'svelte';
  import type { PartView } from '../../shared/contract/platforms';
  import { MATERIAL } from '../../shared/labels';
  import { PART_KIND } from '../../shared/platforms';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  const { id, part, onclose }: { id: string; part: PartView; onclose: () => void } = $props();

  const submission = new Submission();
  const form = $state(untrack(() => ({ ...part, points: part.overridden ? part.points.value : undefined })));

  const save = (): Promise<void> =>
    submission.run(
      'strongholds.editPart',
      {
        ...{ ...form, id, partId: part.id, points: form.points ?? null },
        // Left alone, the material follows the kind.
        material: form.material === part.material ? undefined : form.material,
      },
      onclose,
    );
</script>

{#snippet feet(label: string, key: 'heightFt' | 'widthFt' | 'thicknessFt' | 'breachFt')}
  <NumberField {label} unit="ft" bind:value={form[key]} error={submission.errorFor(key)} />
{/snippet}

<Dialog title="Change {part.name}" width={520} confirm="Save" onconfirm={save} {submission} {onclose}>
  <div class="fields">
    <TextField label="Name" bind:value={form.name} error={submission.errorFor('name')} />
    <SelectField label="Kind" options={PART_KIND} bind:value={form.kind} />
    <SelectField label="Material" options={MATERIAL} bind:value={form.material} />
  </div>
  <div class="fields" style:--field="90px">
    {@render feet('Height', 'heightFt')}
    {@render feet('Length', 'widthFt')}
    {#if form.kind === 'wall'}
      {@render feet('Thickness', 'thicknessFt')}
      {@render feet('Breach’s width', 'breachFt')}
    {/if}
  </div>
  <NumberField
    label="Points"
    optional
    placeholder="By the rules"
    hint={form.kind === part.kind ? part.help : undefined}
    bind:value={form.points}
    error={submission.errorFor('points')}
  />
</Dialog>
