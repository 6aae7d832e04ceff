<script lang="ts">
  import { number } from '../../../shared/format';
  import type { Encounter } from '../../../shared/model/encounter';
  import { act } from '../../ui/client.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { plan } from './plan.svelte';

  const { encounters, onchoose }: { encounters: Encounter[]; onchoose: (encounter: Encounter) => void } = $props();
</script>

<section aria-label="Saved encounters">
  <h2 class="ruled">Saved encounters</h2>
  <ul class="plain-list">
    {#each encounters as encounter (encounter.id)}
      {const { id, name, foes, yards } = $derived(encounter)}
      <li class="row">
        <button class={['quiet grow', { selected: id === plan.encounterId }]} onclick={() => onchoose(encounter)}>
          <span class="serif name ellipsis">{name}</span>
          <span class="grow faint ellipsis">{foes}</span>
          <span class="faint">{number(yards)} yd</span>
        </button>
        <IconButton icon="close" label="Remove {name}" onclick={() => act('encounters.remove', { id })} />
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    border-bottom: 1px solid var(--line);
  }

  button {
    gap: 12px;
    text-align: left;
  }

  .name {
    flex: 0 0 164px;
    font-size: 16px;
  }
</style>
