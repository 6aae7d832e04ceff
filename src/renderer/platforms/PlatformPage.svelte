<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ShipView, StrongholdView } from '../../shared/contract/platforms';
  import ShowToPlayers from '../players/ShowToPlayers.svelte';
  import type { Offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { act, call } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import SavedField from '../ui/SavedField.svelte';

  interface Props {
    platform: StrongholdView | ShipView;
    /** Goes beside the name. */
    menu: Snippet;
    plate: Snippet;
    children: Snippet;
  }

  /** What a stronghold's page and a ship's have in common. */
  const { platform, menu, plate, children }: Props = $props();
  const { id, name, foe, batteryId, repairs, repairing } = $derived(platform);
  const table = $derived(platform.look.of === 'ship' ? 'ships' : 'strongholds');

  const more: Offer[] = $derived([
    ...(batteryId ? [{ label: 'Crews and loads', run: () => go('fights', { batteryId }) }] : []),
    { label: `Remove this ${platform.look.of}`, run: () => act(`${table}.remove`, { id }) },
  ]);
</script>

<article class="stack scroll" aria-label={name}>
  <div class="row">
    <div class="grow">
      <SavedField label="Name" bare heading value={name} save={(name) => call(`${table}.edit`, { id, name })} />
    </div>
    <Check label="Enemy" checked={foe} oncommit={(foe) => act(`${table}.edit`, { id, foe })} />
    <ShowToPlayers {id} />
    {@render menu()}
    <Menu label="More" compact items={more} />
  </div>
  {@render plate()}
  {@render children()}
  <div class="row">
    <Check
      label="Repaired as days pass"
      checked={repairing}
      oncommit={(repairing) => act(`${table}.edit`, { id, repairing })}
    />
    <span class="faint" role="status">{repairs}</span>
  </div>
</article>

<style>
  article {
    gap: 8px;
    padding: 10px 20px 14px;
  }

  article > :global(*) {
    flex-shrink: 0;
  }
</style>
