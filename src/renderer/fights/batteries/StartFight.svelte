<script lang="ts">
  import { untrack } from 'svelte';
  import type { BatteryListing } from '../../../shared/contract/batteries';
  import Check from '../../ui/Check.svelte';
  import { query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import TextField from '../../ui/TextField.svelte';
  import TargetFields, { factsOf, someTarget } from './TargetFields.svelte';

  interface Props {
    batteries: BatteryListing[];
    first: string | undefined;
    onstart: (fightId: string) => void;
    onclose: () => void;
  }

  const { batteries, first, onstart, onclose }: Props = $props();
  const campaign = query('campaign.current');
  const setting = query('fights.setting');
  let batteryIds = $state.raw(untrack(() => (first ? [first] : [])));
  let name = $state('');
  let place = $state('');
  let target = $state(someTarget());
  let surprised = $state<'none' | 'ours' | 'foe'>('none');
  let unloaded = $state(false);
  let unemplaced = $state(false);
  const submission = new Submission();
  const usualName = $derived(`The fight of day ${campaign.value?.day ?? ''}`);

  function start(): void {
    const input = { name: name.trim() || usualName, place: place.trim() || undefined, target: factsOf(target) };
    void submission.run('fights.start', { ...input, batteryIds, surprised, unloaded, unemplaced }, ({ id }) => {
      onstart(id);
      onclose();
    });
  }
</script>

<Dialog title="Start a fight" width={640} confirm="Start" onconfirm={start} {submission} {onclose}>
  <div class="fields">
    <TextField label="Name" placeholder={usualName} autofocus error={submission.errorFor('name')} bind:value={name} />
    <TextField
      label="Place"
      placeholder="Where the guns are kept"
      suggestions={campaign.value?.powderPlaces}
      error={submission.errorFor('place')}
      bind:value={place}
    />
  </div>
  <fieldset>
    <legend>Batteries, on either side</legend>
    <div class="row wrap" style:--gap="4px 16px">
      {#each batteries as { id, name, foe, fightId } (id)}
        <Check
          label="{name}{fightId ? ' (in a fight)' : foe ? ' (the foe’s)' : ''}"
          disabled={!!fightId}
          checked={batteryIds.includes(id)}
          oncommit={(on) => (batteryIds = on ? [...batteryIds, id] : batteryIds.filter((other) => other !== id))}
        />
      {/each}
    </div>
  </fieldset>
  <h3 class="ruled">First target</h3>
  <TargetFields bind:value={target} errorFor={(field) => submission.errorFor(`target.${field}`)} />
  <h3 class="ruled">As it opens</h3>
  <div class="row" style:--gap="16px">
    <SelectField
      label="Surprise"
      bare
      options={{ none: 'No one is surprised', ours: 'Our side is surprised', foe: 'The foe is surprised' }}
      bind:value={surprised}
    />
    <Check label="Guns are not yet loaded" bind:checked={unloaded} />
    {#if setting.value?.emplacing}<Check label="Guns must be emplaced" bind:checked={unemplaced} />{/if}
  </div>
</Dialog>
