<script lang="ts">
  import type { InputOf } from '../../shared/contract';
  import { fraction, weight } from '../../shared/format';
  import { HULL, SHIP_SIDE, SHIP_SIDES, type ShipSide } from '../../shared/platforms';
  import PlatformDrawing from '../drawing/PlatformDrawing.svelte';
  import type { Offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { act, call, query } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Figure from './Figure.svelte';
  import MountDialog from './MountDialog.svelte';
  import Mounted from './Mounted.svelte';
  import PlatformPage from './PlatformPage.svelte';

  const { id }: { id: string } = $props();
  const ship = query('ships.get', () => ({ id }));
  let mounting = $state<ShipSide>();

  const edit = (changes: Omit<InputOf<'ships.edit'>, 'id'>): Promise<void> => act('ships.edit', { id, ...changes });

  const roll = (label: string, input: Omit<InputOf<'ships.risk'>, 'id'>): Offer => ({
    label,
    run: () => act('ships.risk', { id, ...input }, ({ text }) => toast(text)),
  });

  const movesFrom = (from?: ShipSide): { name: string; run: (gunId: string) => unknown }[] =>
    SHIP_SIDES.filter((side) => side !== from).map((side) => ({
      name: side === 'bow' || side === 'stern' ? `the ${side}` : side,
      run: (gunId) => act('ships.mount', { id, side, gunIds: [gunId] }),
    }));
</script>

{#if ship.value}
  {const { name, hull, look, points, left, state, stats, warnings, sides, reserve, batteryId } = $derived(ship.value)}
  {const { alight, listing, inPort, magazineLb } = $derived(ship.value)}
  <PlatformPage platform={ship.value}>
    {#snippet menu()}
      <Menu
        label="Roll"
        items={[
          roll('A fire check, for a flaming hit', { trouble: 'fire' }),
          ...sides.flatMap(({ side, guns }) =>
            guns.length ? roll(`A mishap, for a ${side} volley`, { trouble: 'volley', side }) : [],
          ),
          ...(magazineLb > 0 ? [roll('Her magazine blows', { trouble: 'magazine' })] : []),
        ]}
      />
    {/snippet}
    {#snippet plate()}
      <div class="top">
        <div class="plate"><PlatformDrawing {look} label="{name}, a {HULL[hull].toLowerCase()}" /></div>
        <div class="stack" style:--gap="7px">
          <div>
            <p class="caption">{HULL[hull]}</p>
            <p class="serif hull">{fraction(left)} <span class="faint">of {fraction(points)} hull</span></p>
            {#if state}<span class="badge danger">{state}</span>{/if}
          </div>
          <div class="fields" style:--field="70px">
            <Figure label="Damage" save={(points) => call('ships.harm', { id, points })} />
            <Figure label="Full hull" value={points} save={(points) => call('ships.edit', { id, points })} />
          </div>
          <Figure
            label="Magazine, lb of powder"
            value={magazineLb}
            save={(magazineLb) => call('ships.edit', { id, magazineLb })}
          />
          <div class="row wrap flags">
            <Check label="On fire" checked={alight} oncommit={(alight) => edit({ alight })} />
            <Check label="Listing" checked={listing} oncommit={(listing) => edit({ listing })} />
            <Check label="In port" checked={inPort} oncommit={(inPort) => edit({ inPort })} />
          </div>
        </div>
      </div>
    {/snippet}

    <div style:--stat="150px"><StatGrid {stats} /></div>
    {#if warnings.length}<p class="callout danger">{warnings.join(' ')}</p>{/if}
    <table>
      <tbody>
        {#each sides as { side, lb, guns } (side)}
          <tr>
            <th scope="row" class="serif">{SHIP_SIDE[side]}</th>
            <td>
              <Mounted
                {guns}
                {batteryId}
                moves={movesFrom(side)}
                adding={{ label: `Mount guns: ${side}`, run: () => (mounting = side) }}
              />
            </td>
            <td class="number faint">{lb > 0 ? weight(Math.round(lb)) : ''}</td>
          </tr>
        {/each}
        {#if reserve.length}
          <tr>
            <th scope="row" class="faint">Not mounted</th>
            <td colspan="2"><Mounted guns={reserve} {batteryId} moves={movesFrom()} /></td>
          </tr>
        {/if}
      </tbody>
    </table>
  </PlatformPage>

  {#if mounting}
    <MountDialog
      title="Mount {SHIP_SIDE[mounting].toLowerCase()} guns"
      foe={ship.value.foe}
      place={{ id, side: mounting }}
      onclose={() => (mounting = undefined)}
    />
  {/if}
{/if}

<style>
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 190px;
    gap: 16px;
    min-height: clamp(200px, 100vh - 420px, 520px);
  }

  .plate {
    padding: 10px;
  }

  .hull {
    font-size: 28px;
    line-height: 1.1;
  }

  .hull span {
    font-size: 17px;
  }

  .flags {
    gap: 2px 12px;
  }

  th,
  td {
    padding-block: 2px;
  }

  th {
    width: 104px;
  }

  th.serif {
    font-size: 16px;
  }
</style>
