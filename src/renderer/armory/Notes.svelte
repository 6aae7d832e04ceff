<script lang="ts">
  import type { Gun } from '../../shared/model/gun';
  import { call } from '../ui/client.svelte';
  import SavedField from '../ui/SavedField.svelte';

  const { ids, gun }: { ids: string[]; gun: Gun } = $props();

  type NoteField = 'notes' | 'secretNotes' | 'maker' | 'mark' | 'motto';
</script>

{#snippet field(key: NoteField, label: string, placeholder = '', multiline = false)}
  <SavedField
    {label}
    {placeholder}
    {multiline}
    value={gun[key]}
    savesAsTyped
    save={(text, typing) => call('guns.edit', { ids, typing, [key]: text })}
  />
{/snippet}

<div class="fields" style:--field="260px">
  {@render field('notes', 'Notes', 'The players may read these once the gun is Known.', true)}
  <div class="secret">{@render field('secretNotes', 'Secret notes', 'For your eyes only.', true)}</div>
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
