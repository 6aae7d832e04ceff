<script lang="ts">
  import type { ArmorScale } from '../../../shared/armor';
  import type { PartyMember } from '../../../shared/contract/people';
  import { count } from '../../../shared/format';
  import { CLASS } from '../../../shared/labels';
  import Check from '../../ui/Check.svelte';
  import { act, call } from '../../ui/client.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import PersonField, { type Figure } from '../../ui/PersonField.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { plan } from './plan.svelte';

  const { party, scale }: { party: PartyMember[]; scale: ArmorScale } = $props();
  const COLUMNS: [Figure, string][] = [
    ['level', 'Level'],
    ['left', 'HP now'],
    ['hitPoints', 'HP'],
    ['armorClass', 'AC'],
    ['move', 'Move'],
    ['save', 'Save'],
    ['missileAdjustment', 'Missile'],
    ['hitDice', 'Hit dice'],
    ['thac0', 'THAC0'],
  ];

  function know({ id, patternIds }: PartyMember, patternId: string, knows: boolean): void {
    const rest = patternIds.filter((other) => other !== patternId);
    void act('people.edit', { id, patternIds: knows ? [...rest, patternId] : rest });
  }

  function leave({ id, playerCharacter }: PartyMember): void {
    delete plan.comes[id];
    if (playerCharacter) void act('people.edit', { id, playerCharacter: false });
  }

  /** Enter here saves one figure, and must not press the dialog's Add. */
  function keepEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.target as HTMLElement).matches('[type=checkbox]')) event.preventDefault();
  }
</script>

<div role="presentation" onkeydown={keepEnter}>
  <div class="columns caption" aria-hidden="true">
    <span>Name</span><span>Class</span>
    {#each COLUMNS as [figure, heading] (figure)}<span>{heading}</span>{/each}
  </div>
  {#each party as person (person.id)}
    {const { id, name, held, guns } = $derived(person)}
    <fieldset class="columns" aria-label={name}>
      <SavedField label="Name" bare value={name} save={(name) => call('people.edit', { id, name })} />
      <SelectField
        label="Class"
        bare
        options={CLASS}
        value={person.characterClass}
        oncommit={(characterClass) => act('people.edit', { id, characterClass })}
      />
      {#each COLUMNS as [figure] (figure)}<PersonField {person} {figure} {scale} bare />{/each}
      <IconButton icon="close" label="Take {name} out of the party" onclick={() => leave(person)} />
      <div class="give">
        <SavedField
          label="Give a gun"
          placeholder="Give a gun"
          bare
          clears
          value=""
          save={(give) => call('people.edit', { id, give })}
        />
      </div>
      <div class="row wrap guns">
        {#each held as gun (gun.id)}
          <div class="row gun" role="group" aria-label={gun.name}>
            <span class={['ellipsis', { danger: gun.wrecked }]}>{gun.name}{gun.wrecked ? ' (wrecked)' : ''}</span>
            <span class="small faint">
              <Check
                label="proficient"
                checked={gun.proficient}
                oncommit={(knows) => know(person, gun.patternId, knows)}
              />
            </span>
            <IconButton
              icon="close"
              label="Take {gun.name} from {name}"
              onclick={() => act('guns.transfer', { ids: [gun.id], holder: '' })}
            />
          </div>
        {/each}
        {#if guns > held.length}<span class="faint">and {count(guns - held.length, 'other')}</span>{/if}
      </div>
    </fieldset>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 160px 104px repeat(9, minmax(0, 1fr)) 24px;
    align-items: start;
    gap: 4px 6px;
    white-space: nowrap;
  }

  fieldset {
    position: relative;
    padding: 7px 0;
    border-bottom: 1px solid var(--line);
  }

  /* A column is too narrow for a sentence. */
  fieldset :global(.field) {
    position: static;
  }

  fieldset :global([role='alert']) {
    position: absolute;
    z-index: 1;
    top: 38px;
    right: 0;
    padding: 3px 8px;
    background: var(--danger-wash);
  }

  .guns {
    grid-column: 2 / -1;
    gap: 4px 6px;
    min-height: 28px;
  }

  .gun {
    max-width: 100%;
    padding-left: 8px;
    border-radius: var(--radius);
    background: var(--sunk);
  }
</style>
