<script lang="ts">
  import { untrack } from 'svelte';
  import type { PersonListing } from '../../shared/contract/people';
  import { count } from '../../shared/format';
  import { CLASS, FAMILY } from '../../shared/labels';
  import Check from '../ui/Check.svelte';
  import { act, call, query } from '../ui/client.svelte';
  import PersonField, { FIGURES, type Figure } from '../ui/PersonField.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import SelectField from '../ui/SelectField.svelte';

  const { person, onshowheld }: { person: PersonListing; onshowheld: (personId: string) => void } = $props();
  const id = untrack(() => person.id);
  const patterns = query('patterns.list', () => ({}), ['patterns', 'singles']);
  const scale = query('people.armorScale', () => ({}), ['singles']);
  const held = query('guns.search', () => ({ holderId: id, status: 'held' as const, limit: 500 }), ['guns']);

  // Ticks follow one another faster than saves come back, so each builds on the last one sent.
  let known = $derived(person.patternIds);
  const carried = $derived(new Set(held.value?.rows.map((row) => row.patternId)));
  const groups = $derived(
    Map.groupBy(
      patterns.value?.filter((one) => !one.hidden || known.includes(one.id) || carried.has(one.id)) ?? [],
      ({ family }) => FAMILY[family],
    ),
  );
  const others = $derived(patterns.value?.filter((one) => ![...groups.values()].flat().includes(one)) ?? []);

  function know(patternId: string, knows: boolean): void {
    known = knows ? [...known, patternId] : known.filter((other) => other !== patternId);
    void act('people.edit', { id, patternIds: known });
  }
</script>

{#snippet ticks(members: { id: string; name: string }[])}
  <div class="patterns">
    {#each members as pattern (pattern.id)}
      <div class={{ carried: carried.has(pattern.id) }}>
        <Check
          label={pattern.name}
          checked={known.includes(pattern.id)}
          oncommit={(knows) => know(pattern.id, knows)}
        />
      </div>
    {/each}
  </div>
{/snippet}

<article class="stack" aria-label={person.name}>
  <header class="row">
    <div class="grow">
      <SavedField label="Name" bare heading value={person.name} save={(name) => call('people.edit', { id, name })} />
      {#if person.guns}
        <button class="link" onclick={() => onshowheld(id)}>Holds {count(person.guns, 'gun')}</button>
      {:else}
        <p class="faint">Holds no gun</p>
      {/if}
    </div>
    <button onclick={() => act('people.remove', { id })}>Remove</button>
  </header>

  <div class="fields">
    <SelectField
      label="Class"
      options={CLASS}
      value={person.characterClass}
      oncommit={(characterClass) => act('people.edit', { id, characterClass })}
    />
    {#if scale.value}
      {#each Object.keys(FIGURES) as Figure[] as figure (figure)}
        <PersonField {person} {figure} scale={scale.value} />
      {/each}
    {/if}
    <div class="player">
      <Check
        label="Player character"
        checked={person.playerCharacter}
        oncommit={(playerCharacter) => act('people.edit', { id, playerCharacter })}
      />
    </div>
  </div>

  <div>
    <h2 class="ruled">Patterns known</h2>
    <p class="small faint">They are proficient and experienced with these. Patterns that they hold are in bold.</p>
  </div>
  {#each groups as [title, members] (title)}
    <fieldset><legend>{title}</legend>{@render ticks(members)}</fieldset>
  {/each}
  {#if others.length}
    <details><summary class="caption">Not sold in this campaign</summary>{@render ticks(others)}</details>
  {/if}
</article>

<style>
  article {
    gap: 16px;
    padding: 8px 22px 24px;
  }

  h2 {
    font-size: 18px;
  }

  .player {
    padding-top: 21px;
  }

  .patterns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: 5px 12px;
    margin-top: 3px;
  }

  .carried {
    font-weight: 600;
  }
</style>
