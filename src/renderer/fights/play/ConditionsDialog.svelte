<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import Check from '../../ui/Check.svelte';
  import { call, query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { forcesOf } from '../siege/forces';

  const { fight, onclose }: { fight: FightView; onclose: () => void } = $props();
  const id = $derived(fight.id);
  const campaign = query('campaign.current');
  const batteries = query('batteries.list');
  const platforms = query('platforms.list');
  const idle = $derived(
    forcesOf(batteries.value ?? [], platforms.value ?? []).filter(
      ({ fightId, platform, gunIds }) => !fightId && (platform ? !platform.sunk : gunIds.length > 0),
    ),
  );
  const submission = new Submission();
  const FOOTING = [
    ['parapet', 'On a parapet'],
    ['unarmored', 'Unarmored'],
  ] as const;
</script>

<Dialog title="Place, ships and batteries" width={580} {submission} {onclose}>
  <div class="fields">
    <SavedField label="Name" value={fight.name} save={(name) => call('fights.set', { id, name })} />
    <SavedField
      label="Place"
      value={fight.place}
      suggestions={campaign.value?.powderPlaces}
      save={(place) => call('fights.set', { id, place })}
    />
  </div>
  <Check
    label="Indoors"
    hint="A game inch of range is 10 feet, not 10 yards."
    checked={fight.indoors}
    oncommit={(indoors) => submission.run('fights.set', { id, indoors })}
  />
  {#each fight.positions as position (position.batteryId)}
    <fieldset>
      <legend>{position.name}</legend>
      <div class="row" style:--gap="16px">
        {#each FOOTING as [key, label] (key)}
          <Check
            {label}
            bind:checked={
              () => position[key],
              (on) => void submission.run('fights.stand', { id, batteryId: position.batteryId, [key]: on })
            }
          />
        {/each}
      </div>
    </fieldset>
  {/each}
  {#if idle.length}
    <div class="row wrap">
      {#each idle as { id: forceId, name, platform } (forceId)}
        {const force = $derived(platform ? { platformId: forceId } : { batteryId: forceId })}
        <button type="button" onclick={() => submission.run('fights.join', { id, ...force })}>
          <span class="ellipsis">Bring in {name}</span>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  button {
    max-width: 100%;
  }
</style>
