<script lang="ts">
  import { flushSync } from 'svelte';
  import { offer, type Offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { act, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Keys from '../ui/Keys.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import { toast } from '../ui/toasts.svelte';
  import AccidentDialog from './AccidentDialog.svelte';
  import ConditionsDialog from './ConditionsDialog.svelte';
  import FightLines from './FightLines.svelte';
  import FightRecord from './FightRecord.svelte';
  import GunOrders from './GunOrders.svelte';
  import GunTable from './GunTable.svelte';
  import GunTargetDialog from './GunTargetDialog.svelte';
  import Outcome from './Outcome.svelte';
  import TargetDialog from './TargetDialog.svelte';
  import TargetPlate from './TargetPlate.svelte';
  import { TypedDice } from './typed-dice.svelte';

  const { id, onleave }: { id: string; onleave: (batteryId: string) => void } = $props();
  const view = query('fights.get', () => ({ id }));
  const fight = $derived(view.value);
  const typed = new TypedDice();
  let chosenGun = $state<string>();
  let dialog = $state<'target' | 'gun' | 'conditions' | 'accident' | 'record'>();
  let editedTarget = $state<string>();
  let openEntry = $state<string>();

  const row = $derived(fight?.rows.find(({ gunId }) => gunId === chosenGun) ?? fight?.rows[0]);
  const ready = $derived(fight?.rows.filter(({ standing, hold }) => standing === 'ready' && !hold).length ?? 0);
  const onclose = (): void => (dialog = editedTarget = openEntry = undefined);

  function withDice(use: Parameters<TypedDice['spend']>[0]): void {
    const { fault } = typed;
    if (fault) {
      flushSync(() => (chosenGun = fault.gunId));
      document.querySelector<HTMLElement>('[data-die][aria-invalid=true]')?.focus();
      return toast(fault.text, 'danger');
    }
    // Out of the die's field, so that undo is the volley's and not the text's.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    void typed.spend(use);
  }

  function fire(gunId?: string): void {
    withDice(async ({ dice, decisions }) => {
      let used: string[] = [];
      // A warning that is overruled later fires with the same dice, which have been put back by then.
      await act('fights.fire', { id, gunId, dice, calls: decisions }, ({ gunIds }) => typed.clear((used = gunIds)));
      return used;
    });
  }

  function fireUntilBreached(): void {
    withDice(async (faces) => {
      let used: string[] = [];
      await act('fights.fireUntilBreached', { id, ...faces }, ({ gunIds, stopped }) => {
        used = gunIds;
        toast(stopped);
      });
      return used;
    });
  }

  function club(gunId: string, mounted: boolean): void {
    withDice(async (faces) => {
      await act('shots.club', { fightId: id, gunId, mounted, ...faces });
      return [gunId];
    });
  }

  const endRound = (): Promise<void> => act('fights.advance', { id });
  const skip = (): Promise<void> => act('fights.advance', { id, to: 'ready' });
  const setRain = (rain: boolean): Promise<void> => act('fights.set', { id, rain });

  const more: Offer[] = [
    { label: 'Fire until breached', keys: 'U', run: fireUntilBreached },
    { label: 'Add a target…', keys: 'T', run: () => (dialog = 'target') },
    { label: 'Make a gun a target…', run: () => (dialog = 'gun') },
    { label: 'Roll initiative', keys: 'I', run: () => act('fights.initiative', { id }) },
    { label: 'Place, ships and batteries…', keys: 'P', run: () => (dialog = 'conditions') },
    { label: 'Powder accident…', run: () => (dialog = 'accident') },
    { label: 'The record so far…', keys: 'L', run: () => (dialog = 'record') },
    { label: 'Odds from here', run: () => go('planner', { fightId: id }) },
    { label: 'End the fight', keys: 'Shift+E', run: () => act('fights.end', { id }) },
  ];

  offer(() => [
    { label: 'Fire all ready guns', keys: 'F', run: () => fire() },
    { label: 'End the round', keys: 'E', run: endRound },
    { label: 'Skip to the next ready gun', keys: 'N', run: skip },
    { label: 'Start or stop the rain', keys: 'R', run: () => setRain(!fight?.rain) },
    { label: 'Open the last dice', keys: 'W', run: () => (openEntry = fight?.lines.at(-1)?.entryId) },
    ...more,
  ]);
</script>

{#if fight}
  <Screen title={fight.name}>
    {#snippet beside()}
      <span class="round serif" role="status">Round {fight.round}</span>
    {/snippet}
    {#snippet actions()}
      <Check label="Rain" checked={fight.rain} oncommit={setRain} /><span class="faint hint"><Keys keys="R" /></span>
      <button class={['order', { primary: ready }]} onclick={() => fire()}>
        Fire {ready || ''} ready<Keys keys="F" />
      </button>
      <button class={['order', { primary: !ready }]} onclick={endRound}>End round<Keys keys="E" /></button>
      <button class="order" onclick={skip}>Next ready<Keys keys="N" /></button>
      <Menu label="More" items={more} />
      <IconButton icon="batteries" label="Back to the batteries" onclick={() => onleave(row?.batteryId ?? '')} />
    {/snippet}

    <div class="field">
      <section class="plate row" aria-label="Targets">
        {#each fight.targets as target (target.id)}
          <TargetPlate {fight} {target} onedit={() => (editedTarget = target.id)} />
        {:else}
          <button class="first" onclick={() => (dialog = 'target')}>Add a target<Keys keys="T" /></button>
        {/each}
        <span class="add">
          <IconButton icon="plus" label="Add another target" onclick={() => (dialog = 'target')} />
        </span>
      </section>
      <FightLines lines={fight.lines} onopen={(entryId) => (openEntry = entryId)} />
    </div>

    {#if fight.inert}
      <div class="callout row inert">
        <span class="grow">
          {fight.inert}
          {fight.powderAllowed ? 'You have let it burn.' : 'Every shot will be a dud.'}
        </span>
        <Check
          label="Let it burn here"
          checked={fight.powderAllowed}
          oncommit={(powderAllowed) => act('fights.set', { id, powderAllowed })}
        />
      </div>
    {/if}

    <GunTable {fight} {typed} selected={row?.gunId} onselect={(gunId) => (chosenGun = gunId)} />
    {#if row}<GunOrders {fight} {row} {typed} onfire={fire} onclub={club} />{/if}
  </Screen>

  {#if dialog === 'target' || editedTarget}
    <TargetDialog {id} target={fight.targets.find((target) => target.id === editedTarget)} {onclose} />
  {:else if dialog === 'gun'}
    <GunTargetDialog {fight} {onclose} />
  {:else if dialog === 'conditions'}
    <ConditionsDialog {fight} {onclose} />
  {:else if dialog === 'accident'}
    <AccidentDialog fightId={id} {onclose} />
  {:else if dialog === 'record'}
    <Dialog title="The record so far" width={900} {onclose}><FightRecord {id} /></Dialog>
  {:else if openEntry}
    <Dialog title="Every die and modifier" width={760} {onclose}>
      <Outcome entryId={openEntry} gunId={row?.gunId} focused />
    </Dialog>
  {/if}
{/if}

<style>
  .round {
    color: var(--brass);
    font-size: 21px;
    font-weight: 600;
    white-space: nowrap;
  }

  /* A long name gives way before the round does. */
  :global(header > .grow):has(> .round) {
    min-width: max-content;
  }

  .hint {
    margin-right: 12px;
  }

  @media (width < 1180px) {
    .hint,
    .order :global(kbd) {
      display: none;
    }
  }

  .field {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / fit-content(56%) minmax(0, 1fr);
    gap: 20px;
    height: clamp(170px, 34vh, 330px);
    padding: 12px 20px 8px;
    contain: strict;
  }

  .plate {
    position: relative;
    align-items: stretch;
    gap: 18px;
    min-width: 310px;
    padding: 10px 20px 9px;
    overflow: auto hidden;
  }

  .first {
    margin: auto;
  }

  .add {
    position: absolute;
    top: 6px;
    left: 6px;
    color: var(--faint);
  }

  .inert {
    margin: 0 20px 4px;
  }
</style>
