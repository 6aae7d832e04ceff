<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import Check from '../../ui/Check.svelte';
  import { query } from '../../ui/client.svelte';

  /** A box for each person who is not yet in the fight. */
  let { fight, personIds = $bindable() }: { fight: FightView; personIds: string[] } = $props();
  const people = query('people.list', () => ({}), ['people']);
  const present = $derived(fight.combatants.flatMap((one) => (one.kind === 'person' ? one.personId : [])));
  const absent = $derived(people.value?.filter(({ id }) => !present.includes(id)) ?? []);
</script>

{#if absent.length}
  <fieldset>
    <legend>People</legend>
    <div class="row wrap" style:--gap="4px 16px">
      {#each absent as { id, name } (id)}
        <Check
          label={name}
          checked={personIds.includes(id)}
          oncommit={(on) => (personIds = on ? [...personIds, id] : personIds.filter((other) => other !== id))}
        />
      {/each}
    </div>
  </fieldset>
{/if}
