<script lang="ts">
  import type { ArmorScale } from '../../../shared/armor';
  import type { PartyMember, PersonListing } from '../../../shared/contract/people';
  import { fold } from '../../../shared/format';
  import { CLASS } from '../../../shared/labels';
  import ArmorField from '../../ui/ArmorField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import TextField from '../../ui/TextField.svelte';
  import PartySheet from './PartySheet.svelte';
  import { noRecruit, plan } from './plan.svelte';

  interface Props {
    party: PartyMember[];
    /** The campaign's people who are not in it. */
    others: PersonListing[];
    scale: ArmorScale;
    onclose: () => void;
  }

  const { party, others, scale, onclose }: Props = $props();
  const submission = new Submission();
  const { recruit: entry } = plan;
  let fields = $state<HTMLElement>();

  const known = $derived(others.find(({ name }) => fold(name) === fold(entry.name)));

  /** Someone who holds a gun already joins with the figures that they have. */
  function recall(): void {
    if (!known) return;
    const { characterClass, level, hitPoints, armorClass } = known;
    Object.assign(entry, { characterClass, level, hitPoints: hitPoints ?? undefined, armorClass });
  }

  function next(): void {
    Object.assign(entry, noRecruit());
    fields?.querySelector('input')?.focus();
  }

  function add(): unknown {
    const { name, ...rest } = entry;
    const facts = { ...rest, playerCharacter: true };
    if (!name.trim() && !rest.give && rest.hitPoints === undefined) return onclose();
    if (known) return submission.run('people.edit', { id: known.id, ...facts }, next);
    return submission.run('people.add', { name, ...facts }, next);
  }
</script>

<Dialog title="The party" width={920} confirm="Add" dismiss="Close" onconfirm={add} {onclose} {submission}>
  {#if party.length}<PartySheet {party} {scale} />{/if}
  <fieldset class="new" aria-label="New character" bind:this={fields}>
    <TextField
      label="New character"
      autofocus
      suggestions={others.map(({ name }) => name)}
      bind:value={entry.name}
      oncommit={recall}
      error={submission.errorFor('name')}
    />
    <SelectField label="Class" options={CLASS} bind:value={entry.characterClass} />
    <NumberField label="Level" bind:value={entry.level} error={submission.errorFor('level')} />
    <NumberField label="Hit points" optional bind:value={entry.hitPoints} error={submission.errorFor('hitPoints')} />
    <ArmorField bind:value={entry.armorClass} error={submission.errorFor('armorClass')} />
    <TextField
      label="Guns"
      placeholder="2 pistols, or the name of a gun in the armory"
      bind:value={entry.give}
      error={submission.errorFor('give')}
    />
  </fieldset>
  {#snippet footer()}
    <span class="small faint">Enter adds the character. With the row empty, it closes.</span>
  {/snippet}
</Dialog>

<style>
  .new {
    display: grid;
    grid-template-columns: 160px 104px 50px 84px 92px minmax(0, 1fr);
    align-items: start;
    gap: 6px;
  }
</style>
