<script lang="ts">
  import { untrack } from 'svelte';
  import { SEA, type Sea } from '../../../shared/platforms';
  import Check from '../../ui/Check.svelte';
  import { act, query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import GunPicker from '../../ui/GunPicker.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import TextField from '../../ui/TextField.svelte';
  import ForceChoice from '../siege/ForceChoice.svelte';
  import { batteryName, likelyForces, type Force } from '../siege/forces';
  import TargetFields, { factsOf, someTarget } from './TargetFields.svelte';

  interface Props {
    forces: Force[];
    /** A battery, a stronghold or a ship. */
    first: string | undefined;
    onstart: (fightId: string) => void;
    onclose: () => void;
  }

  const { forces, first, onstart, onclose }: Props = $props();
  const campaign = query('campaign.current');
  const setting = query('fights.setting');
  let ids = $state.raw(untrack(() => likelyForces(forces, first)));
  const ticked = $derived(forces.filter(({ id }) => ids.includes(id)));
  const platforms = $derived(ticked.flatMap(({ platform }) => platform ?? []));
  /** A stronghold or a ship is itself the target, once it has an enemy. */
  const opposed = $derived(platforms.length > 0 && ticked.length > 1);
  const besieged = $derived(platforms.find(({ look }) => look.of === 'stronghold'));
  const afloat = $derived(platforms.some(({ look }) => look.of === 'ship'));
  const stronghold = query('strongholds.get', () => (besieged ? { id: besieged.id } : null));
  const parts = $derived(besieged ? (stronghold.value?.parts.filter(({ left }) => left > 0) ?? []) : []);
  let partId = $state<string | null>(null);
  let yards = $state(300);
  let sea = $state<Sea>('breeze');
  let name = $state('');
  let place = $state('');
  let target = $state(someTarget());
  let forming = $state(false);
  let surprised = $state<'none' | 'ours' | 'foe'>('none');
  let unloaded = $state(false);
  let unemplaced = $state(false);
  const submission = new Submission();
  const usualName = $derived(
    besieged ? `Siege of ${besieged.name}` : afloat ? 'Fight at sea' : `The fight of day ${campaign.value?.day ?? ''}`,
  );

  function form(gunIds: string[]): void {
    void act('batteries.create', { name: batteryName(forces), gunIds }, ({ id }) => {
      [ids, forming] = [[...ids, id], false];
    });
  }

  function start(): void {
    const input = {
      ...{ name: name.trim() || usualName, place: place.trim() || undefined, sea },
      ...(opposed ? { yards, partId: parts.find(({ id }) => id === partId)?.id } : { target: factsOf(target) }),
      batteryIds: ticked.flatMap(({ id, platform }) => (platform ? [] : id)),
      platformIds: platforms.map(({ id }) => id),
    };
    void submission.run('fights.start', { ...input, surprised, unloaded, unemplaced }, ({ id }) => {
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
  <ForceChoice {forces} bind:ids onform={() => (forming = true)} />
  {#if opposed}
    <div class="fields">
      <NumberField label="Range" unit="yd" error={submission.errorFor('yards')} bind:value={yards} />
      {#if parts.length > 1}
        <SelectField
          label="Batter"
          options={[
            { value: null, label: 'The weakest wall' },
            ...parts.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          bind:value={partId}
        />
      {/if}
      {#if afloat}<SelectField label="The sea" options={SEA} bind:value={sea} />{/if}
    </div>
  {:else}
    <h3 class="ruled">First target</h3>
    <TargetFields bind:value={target} errorFor={(field) => submission.errorFor(`target.${field}`)} />
  {/if}
  <h3 class="ruled">As it opens</h3>
  <div class="row" style:--gap="16px">
    <SelectField
      label="Surprise"
      bare
      options={{ none: 'No one is surprised', ours: 'Our side is surprised', foe: 'The enemy is surprised' }}
      bind:value={surprised}
    />
    <Check label="Guns are not yet loaded" bind:checked={unloaded} />
    {#if setting.value?.emplacing}<Check label="Guns must be emplaced" bind:checked={unemplaced} />{/if}
  </div>
</Dialog>

{#if forming}
  <GunPicker
    title="Guns for the battery"
    confirm="Form battery"
    multiple
    among={{ exceptIds: forces.flatMap(({ gunIds }) => gunIds) }}
    onpick={form}
    onclose={() => (forming = false)}
  />
{/if}
