<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import { count, number } from '../../../shared/format';
  import { offer } from '../../ui/actions.svelte';
  import { isEngineForm } from '../../../shared/weapon-kinds';
  import { act } from '../../ui/client.svelte';
  import Keys from '../../ui/Keys.svelte';
  import Menu from '../../ui/Menu.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { decisionsOf } from '../shots/decisions';
  import type { TypedDice } from '../shots/typed-dice.svelte';
  import ChargeDialog from './ChargeDialog.svelte';
  import CombatantDialog from './CombatantDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import MoveMenDialog from './MoveMenDialog.svelte';
  import { combatantIdsOf, combatantOrders, gunIdsOf, gunOrders, gunsInHand, offered } from './orders';
  import OrdersDialog from './OrdersDialog.svelte';
  import PickUpDialog from './PickUpDialog.svelte';
  import { isCreature, type Entry } from './roster';

  interface Props {
    fight: FightView;
    chosen: Entry[];
    /** The one of them that has the keyboard. */
    current: Entry;
    typed: TypedDice;
    onfire: () => void;
    onclub: (gunId: string, mounted: boolean) => void;
    onwound: (crew: boolean) => void;
  }

  const { fight, chosen, current, typed, onfire, onclub, onwound }: Props = $props();
  let dialog = $state<'orders' | 'men' | 'move' | 'charge' | 'change' | 'pickUp'>();
  const onclose = (): void => (dialog = undefined);
  const opens = (which: typeof dialog) => () => (dialog = which);
  const { one, gun } = $derived(current);
  const name = $derived(chosen.length > 1 ? `${chosen.length} chosen` : current.name);

  const movers = $derived(chosen.length === 1 && current.part === 'gun' ? one.name : name);

  const hold = (): Promise<void> => act('fights.order', { id: fight.id, gunIds: gunIdsOf(chosen), hold: !gun?.hold });

  const aid = (): Promise<void> =>
    act('fights.edit', { id: fight.id, combatantIds: combatantIdsOf(chosen), aided: true });
  const able = $derived(chosen.some(({ one, standing }) => one.readiness !== 'out' && !standing.down));
  const armed = $derived(able && chosen.some(({ gun }) => gun && gun.standing !== 'out'));

  const usual = $derived(
    offered([
      { label: 'Damage', keys: 'X', run: () => onwound(false) },
      one.kind === 'person' && one.dying && { label: 'Stop the bleeding', keys: 'B', run: aid },
      armed && gun && { label: gun.can.trip ? 'Trip its wire' : 'Fire alone', keys: 'Enter', run: onfire },
      armed && gun && { label: gun.hold ? 'Fire at will' : 'Hold fire', keys: 'H', run: hold },
      armed && gun && { label: 'Load and modifier', keys: 'O', run: opens('orders') },
      !!gun?.batteryId && { label: 'Move men', keys: 'M', run: opens('men') },
      able && isCreature(one) && { label: 'Charge', keys: 'J', run: opens('charge') },
    ]),
  );

  const rare = $derived([
    ...offered([
      { label: 'Change name or figures…', keys: 'F2', run: opens('change') },
      { label: 'Move along the line…', keys: 'V', run: opens('move') },
      one.kind === 'person' &&
        !one.down &&
        fight.rows.some(({ can }) => can.pickUp) && { label: 'Pick up a gun…', run: opens('pickUp') },
      one.kind === 'gun' && { label: 'Wound its crew', keys: 'Shift+X', run: () => onwound(true) },
      gun?.can.club && { label: 'Club with it', run: () => onclub(gun.gunId, false) },
      gun?.can.club && { label: 'Club from horseback', run: () => onclub(gun.gunId, true) },
    ]),
    ...gunOrders(fight, chosen, current),
    ...combatantOrders(fight, chosen, current),
  ]);

  offer(() => [...usual, ...rare]);
</script>

<section class="row" aria-label="The chosen row">
  <span class="ellipsis grow">
    <span class="serif">{name}</span>
    <!-- With crews on the field, the table has no room for yards. -->
    {#if gun && chosen.length === 1 && fight.combatants.some(({ kind }) => kind === 'gun')}
      {const facts = $derived([
        gun.range !== null && `${number(gun.range)} yd`,
        gun.batteryId && !isEngineForm(gun.look.form) && `${count(gun.shotsSinceService, 'shot')} since service`,
      ])}
      <span class="small faint">{facts.filter(Boolean).join(', ')}</span>
    {/if}
  </span>
  {#each usual as { label, keys, run } (keys)}<button onclick={run}>{label}<Keys {keys} /></button>{/each}
  {#if armed && gun}
    <SelectField
      label="Call its next shot"
      bare
      options={decisionsOf(gun.look.form)}
      value={typed.of(gun.gunId).decision}
      oncommit={(decision) => gunsInHand(chosen).forEach((gunId) => typed.set(gunId, { decision }))}
    />
  {/if}
  <Menu label="More for {name}" compact items={rare} />
</section>

{#if dialog === 'orders' && gun}
  <OrdersDialog {fight} {name} row={gun} gunIds={gunIdsOf(chosen)} {onclose} />
{:else if dialog === 'men' && gun}
  <MoveMenDialog {fight} row={gun} {onclose} />
{:else if dialog === 'move'}
  <MoveDialog id={fight.id} name={movers} {chosen} from={one.at} {onclose} />
{:else if dialog === 'charge'}
  <ChargeDialog {fight} name={movers} {chosen} {one} {onclose} />
{:else if dialog === 'pickUp' && one.kind === 'person'}
  <PickUpDialog {fight} name={one.name} personId={one.personId} {onclose} />
{:else if dialog === 'change'}
  <CombatantDialog id={fight.id} entry={current} {onclose} />
{/if}

<style>
  section {
    flex: none;
    gap: 6px;
    padding: 5px 20px 5px 26px;
    border-top: 1px solid var(--line);
  }

  .serif {
    margin-right: 6px;
    font-size: 16.5px;
    font-weight: 600;
  }

  @media (width < 1180px) {
    section > button :global(kbd) {
      display: none;
    }
  }
</style>
