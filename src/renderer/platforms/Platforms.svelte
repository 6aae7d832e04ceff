<script lang="ts" module>
  import { kept } from '../ui/kept.svelte';

  const left = kept<{ id: string | undefined }>(() => ({ id: undefined }));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import PlatformDrawing from '../drawing/PlatformDrawing.svelte';
  import StartFight from '../fights/batteries/StartFight.svelte';
  import { forcesOf } from '../fights/siege/forces';
  import { offer } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go, type Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import NewPlatform from './NewPlatform.svelte';
  import ShipPage from './ShipPage.svelte';
  import StrongholdPage from './StrongholdPage.svelte';

  const { to }: { to: Destination } = $props();

  const listing = query('platforms.list', () => ({}), ['strongholds', 'ships', 'fights', 'singles']);
  const batteries = query('batteries.list', () => ({}), ['batteries', 'fights']);
  const platforms = $derived(listing.value ?? []);
  left.id = untrack(() => to.platformId ?? left.id);
  let adding = $state<'stronghold' | 'ship'>();
  const open = $derived(platforms.find(({ id }) => id === left.id) ?? platforms[0]);

  let starting = $state(false);
  const fightLabel = $derived(
    open?.fightId ? 'Back to the fight' : open?.look.of === 'ship' ? 'Fight at sea' : 'Lay siege',
  );

  function fight(): void {
    if (open?.fightId) go('fights', { fightId: open.fightId });
    else starting = true;
  }

  const print = (): void => go('print', { tab: 'record', platformId: open?.id });

  offer(() => [
    { label: 'New stronghold…', keys: 'W', run: () => (adding = 'stronghold') },
    { label: 'New ship…', keys: 'S', run: () => (adding = 'ship') },
    ...(open ? [{ label: 'Print its record sheet', keys: 'P', run: print }] : []),
    ...(open && (open.fightId || !open.sunk) ? [{ label: fightLabel, keys: 'F', run: fight }] : []),
  ]);
</script>

{#snippet adders()}
  <button onclick={() => (adding = 'stronghold')}>New stronghold<Keys keys="W" /></button>
  <button onclick={() => (adding = 'ship')}>New ship<Keys keys="S" /></button>
{/snippet}

{#if listing.value}
  <Screen title="Walls & ships">
    {#snippet actions()}
      {#if open}
        {@render adders()}
        <button onclick={print}>Record sheet<Keys keys="P" /></button>
        <button class="primary" disabled={open.sunk && !open.fightId} onclick={fight}>
          {fightLabel}<Keys keys="F" />
        </button>
      {/if}
    {/snippet}
    {#if open}
      <div class="split" style:--list="180px">
        <nav class="scroll" aria-label="Strongholds and ships">
          {#each platforms as { id, name, aside, look } (id)}
            <button
              class={['quiet', { selected: id === open.id }]}
              aria-current={id === open.id}
              onclick={() => (left.id = id)}
            >
              <span class="thumb"><PlatformDrawing {look} detail="thumb" /></span>
              <span class="serif ellipsis">{name}</span>
              <span class="small faint ellipsis">{aside}</span>
            </button>
          {/each}
        </nav>
        {#key open.id}
          {#if open.look.of === 'ship'}<ShipPage id={open.id} />{:else}<StrongholdPage id={open.id} />{/if}
        {/key}
      </div>
    {:else}
      <Empty
        title="No strongholds or ships yet"
        text="Save a keep or a galley, with the guns that stand on it. Its damage lasts, and is repaired as days pass."
      >
        {@render adders()}
      </Empty>
    {/if}
  </Screen>
{/if}

{#if starting && batteries.value}
  <StartFight
    forces={forcesOf(batteries.value, platforms)}
    first={open?.id}
    onstart={(fightId) => go('fights', { fightId })}
    onclose={() => (starting = false)}
  />
{:else if adding}
  <NewPlatform of={adding} onadd={(id) => ([left.id, adding] = [id, undefined])} onclose={() => (adding = undefined)} />
{/if}

<style>
  nav {
    padding: 8px;
  }

  nav button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    padding: 6px 10px;
    text-align: center;
  }

  nav button.selected {
    background: var(--brass-wash);
  }

  .thumb {
    height: 54px;
  }

  .serif {
    font-size: 16px;
  }
</style>
