<script lang="ts">
  import type { InputOf } from '../../shared/contract';
  import type { FightRow, FightView } from '../../shared/contract/fights';
  import { offer } from '../ui/actions.svelte';
  import { act } from '../ui/client.svelte';
  import Keys from '../ui/Keys.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import DieField from './DieField.svelte';
  import MoveMenDialog from './MoveMenDialog.svelte';
  import OrdersDialog from './OrdersDialog.svelte';
  import { DECISIONS, type TypedDice } from './typed-dice.svelte';

  interface Props {
    fight: FightView;
    /** The chosen gun. */
    row: FightRow;
    typed: TypedDice;
    onfire: (gunId: string) => void;
    onclub: (gunId: string, mounted: boolean) => void;
  }

  const { fight, row, typed, onfire, onclub }: Props = $props();
  let dialog = $state<'orders' | 'move'>();
  const onclose = (): void => (dialog = undefined);

  const order = (orders: Omit<InputOf<'fights.order'>, 'id' | 'gunIds'>, gunIds = [row.gunId]): Promise<void> =>
    act('fights.order', { id: fight.id, gunIds, ...orders });
  const task = (task: InputOf<'fights.task'>['task']): Promise<void> =>
    act('fights.task', { id: fight.id, gunId: row.gunId, task });
  const addMen = (moreMen: number): Promise<void> =>
    act('batteries.man', { id: row.batteryId, gunIds: [row.gunId], moreMen });

  const damage = $derived(typed.of(row.gunId).damage?.dice ?? row.damage);
  const battery = $derived(fight.rows.filter(({ batteryId }) => batteryId === row.batteryId).map(({ gunId }) => gunId));

  function nextTarget(gunIds: string[]): void {
    const open = fight.targets.filter(({ down, gunId }) => !down && !gunIds.includes(gunId ?? ''));
    const next = open[open.findIndex(({ id }) => id === row.targetId) + 1] ?? open[0];
    if (next) void order({ targetId: next.id }, gunIds);
  }

  const rare = $derived([
    { label: 'Turn to the next target', keys: 'G', run: () => nextTarget([row.gunId]) },
    { label: 'Turn its whole battery', keys: 'Shift+G', run: () => nextTarget(battery) },
    {
      label: row.hold ? 'Let its whole battery fire' : 'Hold its whole battery',
      keys: 'Shift+H',
      run: () => order({ hold: !row.hold }, battery),
    },
    { label: 'One man fewer', keys: '-', run: () => addMen(-1) },
    { label: 'One man more', keys: '=', run: () => addMen(1) },
    { label: 'Make it ready now', run: () => task('load') },
    ...(row.can.refill ? [{ label: 'Refill it', run: () => task('refill') }] : []),
    ...(row.can.clean ? [{ label: 'Clean it', run: () => task('clean') }] : []),
    ...(row.can.club
      ? [
          { label: 'Club with it', run: () => onclub(row.gunId, false) },
          { label: 'Club from horseback', run: () => onclub(row.gunId, true) },
        ]
      : []),
    { label: 'Open it in the Armory', run: () => go('armory', { gunIds: [row.gunId] }) },
  ]);

  offer(() => [
    { label: 'Fire the chosen gun alone', keys: 'Enter', run: () => onfire(row.gunId) },
    { label: 'Hold its fire, or free it', keys: 'H', run: () => order({ hold: !row.hold }) },
    { label: 'Its load, modifier and range…', keys: 'O', run: () => (dialog = 'orders') },
    { label: 'Move men to it…', keys: 'M', run: () => (dialog = 'move') },
  ]);
  offer(() => rare);
</script>

<section class="row" aria-label="The chosen gun" data-chosen-gun>
  <span class="serif ellipsis grow">{row.name}</span>
  {#if damage && row.standing !== 'out'}
    <label class="row small faint">
      Damage<DieField label="Damage dice for {row.name}" {typed} gunId={row.gunId} die={damage} named />
    </label>
  {/if}
  {#if (row.misfire.value && row.standing !== 'out') || typed.of(row.gunId).misfire}
    <label class="row small faint">
      Misfire<DieField label="Misfire die for {row.name}" {typed} gunId={row.gunId} die="misfire" named />
    </label>
  {/if}
  <button onclick={() => onfire(row.gunId)}>
    {row.can.trip ? 'Trip its wire' : 'Fire alone'}<Keys keys="Enter" />
  </button>
  <button onclick={() => order({ hold: !row.hold })}>{row.hold ? 'Fire at will' : 'Hold fire'}<Keys keys="H" /></button>
  <button onclick={() => (dialog = 'orders')}>Load and modifier<Keys keys="O" /></button>
  <button onclick={() => (dialog = 'move')}>Move men<Keys keys="M" /></button>
  <SelectField
    label="Call its next shot"
    bare
    options={DECISIONS}
    value={typed.of(row.gunId).decision}
    oncommit={(decision) => typed.set(row.gunId, { decision })}
  />
  <Menu label="More for {row.name}" compact items={rare} />
</section>

{#if dialog === 'orders'}
  <OrdersDialog {fight} {row} {onclose} />
{:else if dialog === 'move'}
  <MoveMenDialog {fight} {row} {onclose} />
{/if}

<style>
  section {
    flex: none;
    padding: 7px 20px 7px 26px;
    border-top: 1px solid var(--line);
  }

  .serif {
    font-size: 16.5px;
    font-weight: 600;
  }

  label {
    flex: none;
    gap: 5px;
  }

  @media (width < 1180px) {
    section > button :global(kbd) {
      display: none;
    }
  }
</style>
