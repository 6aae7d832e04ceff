<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { SEA } from '../../../shared/platforms';
  import { showToPlayers } from '../../players/state.svelte';
  import { offer, type Offer } from '../../ui/actions.svelte';
  import Check from '../../ui/Check.svelte';
  import { act, query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Keys from '../../ui/Keys.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { go } from '../../ui/navigation.svelte';
  import Screen from '../../ui/Screen.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import FightRecord from '../FightRecord.svelte';
  import AccidentDialog from '../shots/AccidentDialog.svelte';
  import Outcome from '../shots/Outcome.svelte';
  import { typedDiceOf } from '../shots/typed-dice.svelte';
  import DayReport from '../siege/DayReport.svelte';
  import Openings from '../siege/Openings.svelte';
  import { reportOf, shipFor } from '../siege/platforms';
  import { siegeOf } from '../siege/siege.svelte';
  import SiegeDialogs from '../siege/SiegeDialogs.svelte';
  import { choiceOf } from './choice.svelte';
  import ChosenBar from './ChosenBar.svelte';
  import CloseDialog from './CloseDialog.svelte';
  import ConditionsDialog from './ConditionsDialog.svelte';
  import FightField from './FightField.svelte';
  import FightLines from './FightLines.svelte';
  import { Firing } from './firing';
  import InitiativeDialog from './InitiativeDialog.svelte';
  import { readyAmong } from './orders';
  import ReinforceDialog from './ReinforceDialog.svelte';
  import Roster from './Roster.svelte';
  import { isCreature, isEntry, rosterOf } from './roster';
  import TargetDialog from './TargetDialog.svelte';

  const props: { id: string; onleave: (batteryId: string | undefined) => void } = $props();
  const id = untrack(() => props.id);
  const view = query('fights.get', () => ({ id }));
  const fight = $derived(view.value);
  const [typed, choice, siege] = [typedDiceOf(id), choiceOf(id), siegeOf(id)];
  let table = $state<Roster>();
  let dialog = $state<'target' | 'reinforce' | 'close' | 'initiative' | 'conditions' | 'accident' | 'record'>();
  let openEntry = $state<string>();
  const onclose = (): void => (dialog = openEntry = undefined);
  const opens = (which: typeof dialog) => () => (dialog = which);

  const roster = $derived(fight ? rosterOf(fight, choice.open, (gunId) => !!typed.of(gunId).text) : []);
  const entries = $derived(roster.filter(isEntry));
  const chosen = $derived(choice.among(entries));
  const current = $derived(chosen.at(-1));
  const ready = $derived(fight?.rows.filter(({ firesNext }) => firesNext).length ?? 0);
  /** People face people, so who acts first and who closes matter more than the next loaded gun. */
  const skirmish = $derived(
    [false, true].every((foe) => fight?.combatants.some((one) => one.foe === foe && isCreature(one))),
  );
  const afloat = $derived(fight?.platforms.some(({ look }) => look.of === 'ship'));
  /** Until men come to blows, a siege goes by days. */
  const besieging = $derived(!skirmish && !afloat && !!fight?.platforms.length);
  const report = $derived(fight ? reportOf(fight) : []);
  const turn = $derived(fight?.initiative && fight.turn === 'foe' ? 'Enemy fires' : 'Fire');
  const shaken = $derived(fight?.combatants.some((one) => one.kind === 'troop' && one.moraleDue));

  const firing = new Firing(id, typed, () => {
    const wrong = entries.findLast(({ gun }) => gun && typed.faultOf(gun.gunId, gun));
    if (wrong) table?.toDice(wrong.key);
  });

  $effect(() => fight && firing.foresee(ready));
  $effect(() => firing.foresee(readyAmong(chosen), chosen));

  function wound(crew: boolean): void {
    if (!current) return;
    const key = current.part === 'gun' ? current.one.id : current.key;
    table?.reveal(key);
    flushSync(() => (choice.wounding = { key, crew }));
  }

  function choose(key: string, { ctrlKey, metaKey, shiftKey }: PointerEvent): void {
    choice.pick(entries, key, { ctrlKey: ctrlKey || metaKey || shiftKey });
    table?.reveal(key);
  }

  const endRound = (): Promise<void> => act('fights.advance', { id });
  const skip = (): Promise<void> => act('fights.advance', { id, to: 'ready' });
  const initiative = (): Promise<void> => act('fights.initiative', { id });
  const morale = (): Promise<void> => act('fights.morale', { id });
  const setRain = (rain: boolean): Promise<void> => act('fights.set', { id, rain });

  const more: Offer[] = $derived([
    ...(fight ? siege.offers(fight, current?.one) : []),
    {
      label: skirmish ? 'Fire until someone falls' : 'Fire until breached',
      keys: 'U',
      run: () => firing.untilBreached(),
    },
    { label: 'Skip to the next ready gun', keys: 'N', run: skip },
    { label: 'Roll initiative', keys: 'I', run: initiative },
    { label: 'Type the initiative dice…', keys: 'Shift+I', run: opens('initiative') },
    { label: 'Close the range…', keys: 'C', run: opens('close') },
    { label: 'Bring in people or troops…', keys: 'K', run: opens('reinforce') },
    { label: 'Add a target…', keys: 'T', run: opens('target') },
    { label: 'Place, ships and batteries…', keys: 'P', run: opens('conditions') },
    { label: 'Powder accident…', run: opens('accident') },
    { label: 'The record so far…', keys: 'L', run: opens('record') },
    { label: 'Show to players', run: () => showToPlayers(id) },
    { label: 'Odds from here', run: () => go('planner', { fightId: id, tab: besieging ? 'days' : undefined }) },
    { label: 'End the fight', keys: 'Shift+E', run: () => act('fights.end', { id }) },
  ]);

  offer(() => [
    { label: 'Fire all who are ready', keys: 'F', run: () => firing.fire() },
    { label: 'End the round', keys: 'E', run: endRound },
    { label: 'Check morale', keys: 'Q', run: morale },
    { label: 'Start or stop the rain', keys: 'R', run: () => setRain(!fight?.rain) },
    { label: 'Open the last dice', keys: 'W', run: () => (openEntry = (report[0] ?? fight?.lines.at(-1))?.entryId) },
    ...more,
  ]);
</script>

{#if fight}
  <Screen title={fight.name}>
    {#snippet beside()}
      <span class="round serif" role="status">
        {fight.today > 1 || besieging ? `Day ${fight.today}, round` : 'Round'}
        {fight.round}
      </span>
    {/snippet}
    {#snippet actions()}
      {#if afloat}
        <SelectField
          label="The sea"
          bare
          options={SEA}
          value={fight.sea}
          oncommit={(sea) => act('fights.set', { id, sea })}
        />
      {/if}
      <Check label="Rain" checked={fight.rain} oncommit={setRain} /><span class="faint hint"><Keys keys="R" /></span>
      {#if skirmish}
        <button class={['order', { spare: afloat }]} onclick={initiative}>Initiative<Keys keys="I" /></button>
      {/if}
      <button class={['order', { primary: ready && !besieging }]} onclick={() => firing.fire()}>
        {turn}
        {ready || ''}
        {turn === 'Fire' ? 'ready' : ''}<Keys keys="F" />
      </button>
      <button class={['order', { primary: !ready && !besieging }]} onclick={endRound}>
        End round<Keys keys="E" />
      </button>
      {#if besieging}
        <button class="order primary" onclick={() => siege.bombard()}>Bombard until dusk<Keys keys="S" /></button>
      {:else if !skirmish && shipFor(fight, current?.one)}
        <button class="order spare" onclick={() => (siege.dialog = 'about')}>Come about<Keys keys="Y" /></button>
      {:else if !skirmish}<button class={['order', { spare: afloat }]} onclick={skip}>
          Next ready<Keys keys="N" />
        </button>{/if}
      <Menu label="More" items={more} />
      <IconButton
        icon="fights"
        label="Other fights and batteries"
        onclick={() => props.onleave(fight.positions[0]?.batteryId)}
      />
    {/snippet}

    <FightField {fight} {chosen} onchoose={choose}><Openings {fight} {siege} /></FightField>
    {#if report.length > 0}<DayReport lines={report} onopen={(entryId) => (openEntry = entryId)} />{:else}
      <FightLines lines={fight.lines} onopen={(entryId) => (openEntry = entryId)}>
        {#if shaken}<button class="small due" onclick={morale}>Check morale<Keys keys="Q" /></button>{/if}
      </FightLines>{/if}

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

    <Roster bind:this={table} {fight} {roster} {chosen} {choice} {typed} />
    {#if current}
      <ChosenBar
        {fight}
        {chosen}
        {current}
        {typed}
        onfire={() => firing.fire(chosen)}
        onclub={(gunId, mounted) => firing.club(gunId, mounted)}
        onwound={wound}
      />
    {/if}
  </Screen>

  <SiegeDialogs {fight} {siege} chosen={chosen.map(({ one }) => one)} />
  {#if dialog === 'target'}
    <TargetDialog {id} {onclose} />
  {:else if dialog === 'reinforce'}
    <ReinforceDialog {fight} {onclose} />
  {:else if dialog === 'close'}
    <CloseDialog {fight} {choice} foe={!!current?.one.foe} {onclose} />
  {:else if dialog === 'initiative'}
    <InitiativeDialog {id} {onclose} />
  {:else if dialog === 'conditions'}
    <ConditionsDialog {fight} {onclose} />
  {:else if dialog === 'accident'}
    <AccidentDialog fightId={id} {onclose} />
  {:else if dialog === 'record'}
    <Dialog title="The record so far" width={900} {onclose}><FightRecord {id} /></Dialog>
  {:else if openEntry}
    <Dialog title="Every die and modifier" width={760} {onclose}>
      <Outcome entryId={openEntry} gunIds={current?.guns.map(({ gunId }) => gunId)} focused />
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

  /* The sea's state takes the room of one button, which is under More as well. */
  @media (width < 1100px) {
    button.spare {
      display: none;
    }
  }

  button.due {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  .inert {
    margin: 0 20px 4px;
  }
</style>
