<script lang="ts">
  import type { Gun } from '../../shared/model/gun';
  import { call } from '../ui/client.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import { GLOSSARY } from '../ui/glossary';

  const { ids, gun }: { ids: string[]; gun: Gun } = $props();

  type NoteField = 'notes' | 'secretNotes' | 'alias' | 'description' | 'maker' | 'mark' | 'motto';
</script>

{#snippet field(key: NoteField, label: string, placeholder = '', multiline = false)}
  <SavedField
    {label}
    {placeholder}
    {multiline}
    hint={key === 'alias' ? GLOSSARY.alias : undefined}
    value={gun[key]}
    savesAsTyped
    save={(text, typing) => call('guns.edit', { ids, typing, [key]: text })}
  />
{/snippet}

<div class="fields" style:--field="260px">
  {@render field('notes', 'Notes', 'The players may read these.', true)}
  <div class="secret">{@render field('secretNotes', 'Secret notes', 'For your eyes only.', true)}</div>
</div>
<div class="fields" style:--field="260px">
  {@render field('alias', 'Alias', 'What strangers to guns call it: a thunder wand')}
  {@render field('description', 'Description', 'What they see when they pick it up', true)}
</div>
<div class="fields">
  {@render field('maker', 'Maker')}
  {@render field('mark', 'Mark')}
  {@render field('motto', 'Motto')}
</div>

<style>
  .secret :global(textarea) {
    border-style: dashed;
    background: var(--sunk);
  }
</style>
