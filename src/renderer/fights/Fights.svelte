<script lang="ts">
  import { untrack } from 'svelte';
  import { count } from '../../shared/format';
  import { offer } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import GunPicker from '../ui/GunPicker.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go, type Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import BatteryPage from './batteries/BatteryPage.svelte';
  import Fight from './play/Fight.svelte';
  import NewSkirmish from './setup/NewSkirmish.svelte';
  import FightRecord from './FightRecord.svelte';
  import { batteryName, forcesOf } from './siege/forces';
  import StartFight from './batteries/StartFight.svelte';

  const { to }: { to: Destination } = $props();

  const fightList = query('fights.list', () => ({}), ['fights']);

  const fights = $derived((fightList.value ?? []).toReversed());

  const SKIRMISH = 'skirmish';

  /** A battery's id, a fight's, or a new skirmish. Until one is chosen, a running fight comes first, and then a battery. */
  let chosen = $state(untrack(() => to.fightId ?? to.batteryId ?? (to.gunIds ? '' : to.tab)));
  let forming = $state(untrack(() => !!to.gunIds));
  let starting = $state(false);
  const fight = $derived(fights.find(({ id, running }) => (chosen === undefined ? running : id === chosen)));
  const fighting = $derived(!!fight?.running);
  const batteryList = query('batteries.list', () => (fighting ? null : {}), ['batteries', 'fights']);
  const party = query('people.party', () => (fighting ? null : {}), ['people']);
  const platformList = query('platforms.list', () => (fighting ? null : {}), [
    'strongholds',
    'ships',
    'fights',
    'singles',
  ]);
  const batteries = $derived(batteryList.value ?? []);
  const forces = $derived(forcesOf(batteries, platformList.value ?? []));
  const battery = $derived(
    fight || chosen === SKIRMISH ? undefined : (batteries.find(({ id }) => id === chosen) ?? batteries[0]),
  );

  // A fight that was opened unasked stays open when it ends, to show its report.
  $effect(() => {
    if (fight) chosen = fight.id;
  });

  function form(gunIds: string[]): void {
    void act('batteries.create', { name: batteryName(batteries), gunIds }, ({ id }) => {
      forming = false;
      chosen = id;
    });
  }

  function toBattle(): void {
    if (battery?.fightId) chosen = battery.fightId;
    else starting = true;
  }

  const plan = (): void => go('planner', { batteryId: battery?.id });

  offer(() =>
    fighting
      ? []
      : [
          { label: 'New skirmish', keys: 'K', run: () => (chosen = SKIRMISH) },
          { label: 'New battery…', keys: 'B', run: () => (forming = true) },
          ...(battery ? [{ label: 'Plan a siege', keys: 'P', run: plan }] : []),
          ...(forces.length ? [{ label: 'Start a fight…', keys: 'S', run: toBattle }] : []),
        ],
  );
</script>

{#snippet entry(id: string, name: string, aside: string, keys?: string)}
  {const current = $derived(id === ((fight ?? battery)?.id ?? SKIRMISH))}
  <button class={['quiet entry', { selected: current }]} aria-current={current} onclick={() => (chosen = id)}>
    <span class="row"><span class="serif ellipsis grow">{name}</span><Keys {keys} /></span>
    <span class="small faint">{aside}</span>
  </button>
{/snippet}

{#if fight?.running}
  {#key fight.id}<Fight id={fight.id} onleave={(batteryId) => (chosen = batteryId ?? SKIRMISH)} />{/key}
{:else if batteryList.value && fightList.value && party.value}
  <Screen title="Fights">
    {#snippet actions()}
      <button onclick={() => (forming = true)}>New battery<Keys keys="B" /></button>
      {#if battery}<button onclick={plan}>Plan a siege<Keys keys="P" /></button>{/if}
      {#if battery || platformList.value?.length}
        <button class={{ primary: battery }} onclick={toBattle}>
          {battery?.fightId ? 'Back to the fight' : 'Start a fight'}<Keys keys="S" />
        </button>
      {/if}
    {/snippet}
    <div class="split" style:--list="196px">
      <nav class="scroll" aria-label="Fights and batteries">
        {@render entry(SKIRMISH, 'New skirmish', 'The party against an enemy', 'K')}
        {#if batteries.length}<p class="caption">Batteries</p>{/if}
        {#each batteries as { id, name, gunIds, foe } (id)}
          {@render entry(id, name, `${count(gunIds.length, 'gun')}${foe ? ', enemy' : ''}`)}
        {/each}
        {#if fights.length}<p class="caption">Fights</p>{/if}
        {#each fights as { id, name, day, today, round, running } (id)}
          {const [span, unit] = $derived(today > 1 ? ([today, 'day'] as const) : ([round, 'round'] as const))}
          {@render entry(id, name, running ? `Running, in ${unit} ${span}` : `Day ${day}, ${count(span, unit)}`)}
        {/each}
      </nav>
      {#if fight}
        {#key fight.id}<FightRecord id={fight.id} />{/key}
      {:else if battery}
        {#key battery.id}<BatteryPage id={battery.id} />{/key}
      {:else}
        <!-- With no party yet, the keyboard is left to the screen's keys until a skirmish is asked for. -->
        {const autofocus = $derived(chosen === SKIRMISH || !!party.value?.length)}
        <NewSkirmish {autofocus} onstart={(id) => (chosen = id)} />
      {/if}
    </div>
  </Screen>
{/if}

{#if forming}
  <GunPicker
    title="Guns for the battery"
    confirm="Form battery"
    multiple
    among={{ foe: false, mounted: false }}
    initial={to.gunIds}
    onpick={form}
    onclose={() => (forming = false)}
  />
{:else if starting}
  <StartFight
    {forces}
    first={battery?.id ?? platformList.value?.find(({ fightId }) => !fightId)?.id}
    onstart={(id) => (chosen = id)}
    onclose={() => (starting = false)}
  />
{/if}

<style>
  nav {
    padding: 10px 8px 12px;
  }

  .caption {
    margin: 12px 10px 4px;
  }

  button.entry {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    padding: 5px 10px;
    text-align: left;
  }

  button.entry.selected {
    background: var(--brass-wash);
  }

  .serif {
    font-size: 16px;
  }
</style>
