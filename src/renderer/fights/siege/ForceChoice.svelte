<script lang="ts">
  import { count } from '../../../shared/format';
  import PlatformDrawing from '../../drawing/PlatformDrawing.svelte';
  import Check from '../../ui/Check.svelte';
  import { act } from '../../ui/client.svelte';
  import { sideName } from '../play/roster';
  import type { Force } from './forces';

  let { forces, ids = $bindable(), onform }: { forces: Force[]; ids: string[]; onform?: () => void } = $props();
  const ticked = $derived(forces.filter(({ id }) => ids.includes(id)));
  /** With everyone on one side, it is most likely this that was meant for the other. */
  const stray = $derived(
    ticked.length > 1 && ticked.every(({ foe }) => foe === ticked[0]?.foe)
      ? ticked.findLast(({ platform }) => platform)
      : undefined,
  );

  /** A stronghold or a ship that there is no one to attack. */
  const alone = $derived.by(() => {
    const [one] = ticked;
    if (!one?.platform || ticked.length > 1) return undefined;
    const free = forces.filter(({ fightId, platform }) => !fightId && !platform?.sunk);
    return free.some(({ foe, platform }) => !platform || foe !== one.foe) ? undefined : one;
  });

  const changeSide = ({ id, foe, platform }: Force): Promise<void> =>
    act(platform?.look.of === 'ship' ? 'ships.edit' : 'strongholds.edit', { id, foe: !foe });
</script>

<div class="sides">
  {#each [false, true] as foe (foe)}
    <fieldset>
      <legend>{sideName(foe)}</legend>
      {#each forces.filter((force) => force.foe === foe) as { id, name, fightId, platform, gunIds } (id)}
        <div class="row force">
          <Check
            label={name}
            disabled={!!fightId || platform?.sunk}
            checked={ids.includes(id)}
            oncommit={(on) => (ids = on ? [...ids, id] : ids.filter((other) => other !== id))}
          />
          <span class="small faint grow">
            {fightId ? 'in a fight' : platform?.sunk ? 'sunk' : count(gunIds.length, 'gun')}
          </span>
          {#if platform}<span class="thumb"><PlatformDrawing look={platform.look} detail="thumb" /></span>{/if}
        </div>
      {:else}
        <p class="small faint">No battery, stronghold or ship.</p>
      {/each}
    </fieldset>
  {/each}
</div>
{#if stray}
  <div class="callout row">
    <span class="grow">They are all on one side.</span>
    <button type="button" class="small" onclick={() => changeSide(stray)}>
      Make {stray.name}
      {stray.foe ? 'ours' : 'the enemy'}
    </button>
  </div>
{:else if alone && onform}
  <div class="callout row">
    <span class="grow">There is no battery to attack {alone.name}.</span>
    <button type="button" class="small" onclick={onform}>Choose guns…</button>
  </div>
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 20px;
  }

  .force {
    min-height: 28px;
  }

  .grow {
    white-space: nowrap;
  }

  .thumb {
    flex: none;
    width: 72px;
    height: 34px;
  }
</style>
