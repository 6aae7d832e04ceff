<script lang="ts">
  import type { GunFacets } from '../../shared/contract/gun-search';
  import { befallen, type Fate, type StatusCounts } from '../../shared/fates';
  import { capital, count } from '../../shared/format';
  import { batteryName } from '../fights/siege/forces';
  import { offer, type Offer } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import FateDialog, { type AskedFate } from './FateDialog.svelte';

  interface Props {
    ids: string[];
    name: string;
    statuses: StatusCounts;
    valueCp: number;
    facets: GunFacets;
  }

  const { ids, name, statuses, valueCp, facets }: Props = $props();
  let asking = $state<AskedFate>();

  const may = (fate: Fate): boolean => befallen(fate, statuses) > 0;
  /** Only the guns that it will befall. */
  const whom = (fate: Fate): string => (ids.length > 1 ? count(befallen(fate, statuses), 'gun') : name);

  const duplicate = (): unknown => act('guns.duplicate', { ids }, (made) => go('armory', { gunIds: made.ids }));

  const formBattery = (gunIds: string[]): unknown =>
    act('batteries.list', {}, (others) =>
      act('batteries.create', { name: batteryName(others), gunIds }, ({ id }) => go('fights', { batteryId: id })),
    );

  const fated = (fate: Fate, label: string, run: Offer['run'], keys?: string): (Offer & { whom: string })[] =>
    may(fate) ? [{ label, keys, run, whom: whom(fate) }] : [];
  const asked = (fate: AskedFate): ReturnType<typeof fated> => fated(fate, `${capital(fate)}…`, () => (asking = fate));

  const items = $derived([
    ...fated('muster', 'Form a battery', () => formBattery(ids)),
    ...(['transfer', 'sell', 'lose', 'capture'] as const).flatMap(asked),
    ...fated('recover', 'Recover', () => act('guns.recover', { ids })),
    ...fated('duplicate', 'Duplicate', duplicate, 'CmdOrCtrl+D'),
    { label: 'Remove', keys: 'Delete', run: () => act('guns.remove', { ids }), whom: name },
  ]);
  // In the palette, an action says which guns it is for.
  offer(() => items.map((item) => ({ ...item, label: item.label.replace(/…?$/, (dots) => `: ${item.whom}${dots}`) })));
</script>

<Menu label="More" {items} />
{#if asking}<FateDialog
    fate={asking}
    {ids}
    name={whom(asking)}
    {valueCp}
    {facets}
    onclose={() => (asking = undefined)}
  />{/if}
