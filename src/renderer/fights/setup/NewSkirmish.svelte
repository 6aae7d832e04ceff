<script lang="ts">
  import { tick } from 'svelte';
  import type { PartyMember } from '../../../shared/contract/people';
  import Check from '../../ui/Check.svelte';
  import { query } from '../../ui/client.svelte';
  import Keys from '../../ui/Keys.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Refused from '../../ui/Refused.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Encounters from './Encounters.svelte';
  import FoesField from './FoesField.svelte';
  import Party from './Party.svelte';
  import { plan } from './plan.svelte';

  const { autofocus, onstart }: { autofocus: boolean; onstart: (fightId: string) => void } = $props();
  const SURPRISED = { none: 'No one', ours: 'The party', foe: 'The enemy' };
  const party = query('people.party', () => ({ also: Object.keys(plan.comes).filter((id) => plan.comes[id]) }));
  const saved = query('encounters.list', () => ({}), ['encounters']);
  const submission = new Submission();
  let form = $state<HTMLFormElement>();

  const comes = ({ id, dead }: PartyMember): boolean => plan.comes[id] ?? !dead;
  const source = $derived(saved.value?.find(({ id }) => id === plan.encounterId));

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (submission.busy) return;
    const { facts, surprised } = plan;
    const personIds = party.value?.filter(comes).map(({ id }) => id);
    void submission.run(
      'fights.skirmish',
      { ...facts, name: facts.name || undefined, surprised, personIds },
      ({ id }) => {
        plan.clear();
        onstart(id);
      },
    );
  }

  /** Back to the line, once any dialog has given up the keyboard. */
  async function resume(): Promise<void> {
    submission.clear();
    await tick();
    form?.querySelector('textarea')?.focus();
  }

  function save(id?: string): void {
    void submission.run('encounters.save', { ...plan.facts, id }, () => {
      plan.clear();
      form?.querySelector('textarea')?.focus();
    });
  }
</script>

<div class="stack scroll grow padded setup">
  <form
    class="stack"
    aria-label="New skirmish"
    novalidate
    onsubmit={start}
    oninput={() => submission.clear()}
    bind:this={form}
  >
    <h2 class="ruled">New skirmish</h2>
    <FoesField
      {autofocus}
      bind:value={plan.foes}
      error={submission.errorFor('foes')}
      onpreset={() => submission.clear()}
    >
      <div class="range">
        <NumberField label="Range" unit="yd" bind:value={plan.yards} error={submission.errorFor('yards')} />
      </div>
      <button class="primary start">Start<Keys keys="Enter" /></button>
    </FoesField>
    <div class="row wrap conditions">
      <div class="text">
        <TextField
          label="Name"
          placeholder="After the enemy"
          bind:value={plan.name}
          error={submission.errorFor('name')}
        />
      </div>
      <div class="text"><TextField label="Place" bind:value={plan.place} error={submission.errorFor('place')} /></div>
      <SelectField label="Surprised" options={SURPRISED} bind:value={plan.surprised} />
      <div class="row unlabelled">
        <Check label="Indoors" bind:checked={plan.indoors} />
        {#if source}<button type="button" onclick={() => save(source.id)}>Save changes</button>{/if}
        <button type="button" onclick={() => save()}>{source ? 'Save as another' : 'Save for later'}</button>
      </div>
    </div>
    <Refused {submission} />
  </form>

  {#if party.value}<Party party={party.value} {comes} onedited={resume} />{/if}
  {#if saved.value?.length}
    <Encounters
      encounters={saved.value}
      onchoose={(encounter) => {
        plan.load(encounter);
        void resume();
      }}
    />
  {/if}
</div>

<style>
  .setup {
    gap: 18px;
  }

  .setup > :global(*) {
    max-width: 900px;
  }

  .range {
    flex: 0 0 84px;
  }

  .start,
  .unlabelled {
    margin-top: 17px;
  }

  .conditions {
    align-items: start;
    gap: 0 10px;
  }

  .text {
    flex: 1 1 110px;
    min-width: 0;
  }

  .unlabelled {
    gap: 12px;
  }
</style>
