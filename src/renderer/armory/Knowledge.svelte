<script lang="ts">
  import { untrack } from 'svelte';
  import type { GunDetail } from '../../shared/contract/guns';
  import { STAGE } from '../../shared/labels';
  import { call } from '../ui/client.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import { toast } from '../ui/toasts.svelte';
  import StageChoice from './StageChoice.svelte';

  /** What the players know of one gun. */
  const { ids, detail }: { ids: string[]; detail: GunDetail } = $props();
  const { gun, forPlayers } = $derived(detail);

  let before = untrack(() => gun);
  $effect(() => {
    if (gun.alias && !before.alias && before.stage === 'known' && gun.stage !== 'known') {
      toast(`With an alias it is now ${STAGE[gun.stage]}.`);
    }
    before = gun;
  });
</script>

<StageChoice {ids} now={gun.stage} />
<div class="fields">
  <SavedField
    label="Alias"
    placeholder={forPlayers.name}
    hint={gun.stage === 'known' && !gun.alias
      ? 'Giving it one hides what it is: it becomes Tried.'
      : 'The players’ name for it.'}
    value={gun.alias}
    savesAsTyped
    save={(alias, typing) => call('guns.edit', { ids, typing, alias })}
  />
  <SavedField
    label="Description"
    placeholder={forPlayers.description}
    multiline
    value={gun.description}
    savesAsTyped
    save={(description, typing) => call('guns.edit', { ids, typing, description })}
  />
</div>

<style>
  .fields {
    grid-template-columns: 1fr 2.2fr;
  }
</style>
