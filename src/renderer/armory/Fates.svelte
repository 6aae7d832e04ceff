<script lang="ts">
  import type { GunFacets } from '../../shared/contract/gun-search';
  import type { GunStatus } from '../../shared/terms';
  import { offer, type Offer } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import { toast } from '../ui/toasts.svelte';
  import FateDialog, { type Fate } from './FateDialog.svelte';

  interface Props {
    ids: string[];
    name: string;
    statuses: GunStatus[];
    valueCp: number;
    facets: GunFacets;
  }

  const { ids, name, statuses, valueCp, facets }: Props = $props();
  let asking = $state<Fate>();

  const held = $derived(statuses.includes('held'));
  const gone = $derived(statuses.includes('sold') || statuses.includes('lost'));

  function remove(): void {
    const message = `Removed ${name}. ${ids.length > 1 ? 'They come' : 'It comes'} back with Undo.`;
    void act('guns.remove', { ids }, () => toast(message));
  }

  const duplicate = (): unknown => act('guns.duplicate', { ids }, (made) => go('armory', { gunIds: made.ids }));

  const formBattery = (): unknown =>
    act('batteries.create', { name: 'New battery', gunIds: ids }, ({ id }) => go('fights', { batteryId: id }));

  const items = $derived(
    [
      held && { label: 'Form a battery', run: formBattery },
      held && { label: 'Transfer…', run: () => (asking = 'transfer') },
      held && { label: 'Sell…', run: () => (asking = 'sell') },
      held && { label: 'Lose…', run: () => (asking = 'lose') },
      (held || gone) && { label: 'Capture…', run: () => (asking = 'capture') },
      gone && { label: 'Recover', run: () => act('guns.recover', { ids }) },
      { label: 'Duplicate', keys: 'CmdOrCtrl+D', run: duplicate },
      { label: 'Remove', keys: 'Delete', run: remove },
    ].filter(Boolean) as Offer[],
  );

  // In the palette, an action says which guns it is for.
  offer(() => items.map((item) => ({ ...item, label: item.label.replace(/…?$/, (dots) => `: ${name}${dots}`) })));
</script>

<Menu label="More" {items} />
{#if asking}<FateDialog fate={asking} {ids} {name} {valueCp} {facets} onclose={() => (asking = undefined)} />{/if}
