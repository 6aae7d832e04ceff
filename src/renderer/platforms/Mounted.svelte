<script lang="ts">
  import type { MountedGun } from '../../shared/contract/platforms';
  import { act } from '../ui/client.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';

  interface Props {
    guns: MountedGun[];
    batteryId: string | null;
    /** The other places that a gun can go to. */
    moves: { name: string; run: (gunId: string) => unknown }[];
    /** Names the button that adds guns here. */
    adding?: { label: string; run: () => void };
  }

  /** The guns at one place. */
  const { guns, batteryId, moves, adding }: Props = $props();
</script>

<div class="row wrap guns">
  {#each guns as { id, name, unfit } (id)}
    <span class={{ unfit }}>
      <Menu
        label={unfit ? `${name} (${unfit.toLowerCase()})` : name}
        items={[
          ...moves.map((move) => ({ label: `Move to ${move.name}`, run: () => move.run(id) })),
          { label: 'Open in the Armory', run: () => go('armory', { gunIds: [id] }) },
          { label: 'Take it off', run: () => act('batteries.removeGuns', { id: batteryId ?? '', gunIds: [id] }) },
        ]}
      />
    </span>
  {/each}
  {#if adding}<IconButton icon="plus" label={adding.label} onclick={adding.run} />{/if}
</div>

<style>
  .guns {
    gap: 3px;
  }

  span {
    max-width: 100%;
  }

  span > :global(button) {
    max-width: 100%;
    min-height: 24px;
    padding: 0 6px;
    border-color: var(--line);
    font: 14.5px var(--serif);
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .unfit > :global(button) {
    color: var(--danger);
  }
</style>
