<script lang="ts">
  import { count } from '../../shared/format';
  import { AUDIENCE, CARD_STAGE } from '../../shared/labels';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import { AUDIENCE_GETS, STAGE_GIVES } from '../ui/glossary';
  import GunPicker from '../ui/GunPicker.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import type { Choice } from './choice.svelte';

  const { choice, countError }: { choice: Choice; countError?: string } = $props();

  const SUBJECTS = {
    armory: 'The whole armory',
    guns: 'Chosen guns',
    battery: 'A battery',
    patterns: 'Standard guns, by pattern',
    blank: 'Blank cards',
  };

  const stageNote = $derived.by(() => {
    const { stage } = choice;
    if (stage === 'now') return 'Each gun at the stage that it has reached.';
    const what = stage === 'all' ? 'A card for each stage' : `It has ${STAGE_GIVES[stage]}`;
    return `${what}. No gun’s stage changes.`;
  });

  const listed = query('patterns.list', () => (choice.of === 'patterns' ? {} : null), ['patterns', 'singles']);
  const patterns = $derived(
    (listed.value ?? []).filter(({ id, retired }) => !retired || choice.patternIds.includes(id)),
  );
  let picking = $state(false);

  function choosePatterns(chosen: (pattern: (typeof patterns)[number]) => boolean): void {
    choice.patternIds = patterns.filter(chosen).map(({ id }) => id);
  }
</script>

<SelectField label="Cards for" options={SUBJECTS} bind:value={choice.of} />

{#if choice.of === 'guns'}
  <div class="row">
    <span class="grow">{count(choice.gunIds.length, 'gun')} chosen</span>
    <button onclick={() => (picking = true)}>Choose guns…</button>
  </div>
{:else if choice.of === 'battery' && choice.batteryId}
  <SelectField label="Battery" bare options={choice.batteryOptions} bind:value={choice.batteryId} />
{:else if choice.of === 'patterns'}
  <div class="row small">
    <button class="link" onclick={() => choosePatterns(({ hidden }) => !hidden)}>All on sale</button>
    <button class="link" onclick={() => choosePatterns(() => true)}>All</button>
    <button class="link" onclick={() => choosePatterns(() => false)}>None</button>
  </div>
  <div class="sheet scroll patterns" role="group" aria-label="Patterns">
    {#each patterns as { id, name } (id)}
      <Check
        label={name}
        checked={choice.patternIds.includes(id)}
        oncommit={(on) => choosePatterns((one) => (one.id === id ? on : choice.patternIds.includes(one.id)))}
      />
    {/each}
  </div>
{:else if choice.of === 'blank'}
  <NumberField label="How many" bind:value={choice.blanks} error={countError} />
{/if}

{#if choice.ownGuns}
  <div class="stack" style:--gap="3px">
    <Segmented label="For" options={AUDIENCE} bind:value={choice.audience} />
    <p class={['small', choice.audience === 'dm' ? 'danger' : 'faint']}>{AUDIENCE_GETS[choice.audience]}</p>
  </div>
  {#if choice.staged}
    <div class="stack" style:--gap="3px">
      <Segmented label="Stage" options={CARD_STAGE} bind:value={choice.stage} />
      <p class="small faint">{stageNote}</p>
    </div>
  {/if}
  <Check label="Changed since last printed" bind:checked={choice.changedOnly} />
{/if}

{#if picking}
  <GunPicker
    title="Choose guns"
    confirm="Choose"
    multiple
    wrecks
    initial={choice.gunIds}
    onpick={(ids) => {
      choice.gunIds = ids;
      picking = false;
    }}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .patterns {
    display: grid;
    gap: 2px;
    max-height: 170px;
    padding: 6px 10px;
    overflow-wrap: anywhere;
  }
</style>
