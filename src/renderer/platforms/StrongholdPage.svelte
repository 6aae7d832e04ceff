<script lang="ts">
  import type { PartView } from '../../shared/contract/platforms';
  import { count, fraction } from '../../shared/format';
  import { MATERIAL } from '../../shared/labels';
  import { PART_KIND, PART_KINDS, SPOTS } from '../../shared/platforms';
  import { clamp } from '../../shared/units';
  import PlatformDrawing from '../drawing/PlatformDrawing.svelte';
  import type { Offer } from '../ui/actions.svelte';
  import { act, call, query } from '../ui/client.svelte';
  import Explained from '../ui/Explained.svelte';
  import Menu from '../ui/Menu.svelte';
  import Figure from './Figure.svelte';
  import MountDialog from './MountDialog.svelte';
  import Mounted from './Mounted.svelte';
  import PartDialog from './PartDialog.svelte';
  import PlatformPage from './PlatformPage.svelte';

  const { id }: { id: string } = $props();
  const stronghold = query('strongholds.get', () => ({ id }));
  const parts = $derived(stronghold.value?.parts ?? []);

  let dialog = $state.raw<{ to: 'edit' | 'mount'; part: PartView }>();
  const onclose = (): void => (dialog = undefined);
  /** The part that the DM is at, and the spot of it that was clicked. */
  let aim = $state.raw<{ partId: string; spot?: number }>();
  let rows = $state<HTMLElement>();

  function point(
    at: number,
    partId: string,
    { offsetX, currentTarget }: MouseEvent & { currentTarget: HTMLElement },
  ): void {
    aim = { partId, spot: clamp(Math.floor((offsetX / currentTarget.offsetWidth) * SPOTS), 0, SPOTS - 1) };
    rows?.children[at]?.querySelector('input')?.focus();
  }

  const movesFrom = (from?: PartView): { name: string; run: (gunId: string) => unknown }[] =>
    parts
      .filter((part) => part !== from)
      .map((part, at, all) => ({
        name: all.some((other) => other !== part && other.name === part.name) ? `${part.name} (${at + 1})` : part.name,
        run: (gunId) => act('strongholds.mount', { id, partId: part.id, gunIds: [gunId] }),
      }));

  const offersFor = (part: PartView, at: number): Offer[] => [
    { label: 'Change its size or points…', run: () => (dialog = { to: 'edit', part }) },
    ...(at > 0
      ? [{ label: 'Move left', run: () => act('strongholds.movePart', { id, partId: part.id, by: -1 }) }]
      : []),
    ...(at < parts.length - 1
      ? [{ label: 'Move right', run: () => act('strongholds.movePart', { id, partId: part.id, by: 1 }) }]
      : []),
    { label: 'Remove', run: () => act('strongholds.removePart', { id, partId: part.id }) },
  ];

  const about = ({ kind, heightFt, thicknessFt, material }: PartView): string =>
    `${heightFt}${kind === 'wall' ? ` × ${thicknessFt}` : ''} ft, ${MATERIAL[material].toLowerCase()}`;
</script>

{#if stronghold.value}
  {const { name, look, garrison, workers, shoring, reserve, batteryId } = $derived(stronghold.value)}
  <PlatformPage platform={stronghold.value}>
    {#snippet menu()}
      <Menu
        label="Add a part"
        items={PART_KINDS.map((kind) => ({
          label: PART_KIND[kind],
          run: () => act('strongholds.addPart', { id, kind }),
        }))}
      />
    {/snippet}
    {#snippet plate()}
      <div class="plate">
        <PlatformDrawing {look} label="{name}, as a besieger sees it">
          {#snippet over(spans)}
            {#each parts as part, at (part.id)}
              {const [from, to] = $derived(spans[at] ?? [0, 0])}
              {const spot = $derived(aim?.partId === part.id ? aim.spot : undefined)}
              <!-- The table below does the same by keyboard. -->
              <span
                class={['span', { aimed: aim?.partId === part.id }]}
                role="presentation"
                title="{part.name}: click where it is hit"
                style:left="{from * 100}%"
                style:width="{(to - from) * 100}%"
                onclick={(event) => point(at, part.id, event)}
              >
                {#if spot !== undefined}<span class="spot" style:left="{((spot + 0.5) / SPOTS) * 100}%"></span>{/if}
              </span>
            {/each}
          {/snippet}
        </PlatformDrawing>
      </div>
    {/snippet}

    <table>
      <thead>
        <tr>
          <th>Part</th>
          <th class="number">Points</th>
          <th class="damage" title="A minus repairs">Damage</th>
          <th class="guns">Guns</th>
          <th><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody bind:this={rows}>
        {#each parts as part, at (part.id)}
          {const partId = $derived(part.id)}
          <tr
            class={{ selected: aim?.partId === partId }}
            onfocusin={() => aim?.partId === partId || (aim = { partId })}
          >
            <th scope="row">
              <button
                class="quiet part"
                title="Change its size or points"
                onclick={() => (dialog = { to: 'edit', part })}
              >
                <span class="serif ellipsis">{part.name}</span>
                <span class="small faint">{about(part)}</span>
              </button>
            </th>
            <td class="number">
              {#if part.left === 0}<span class="badge danger">Breached</span>{/if}
              {#if part.left < part.points.value}<b>{fraction(part.left)}</b> of{/if}
              <Explained label="Points of {part.name}" text={fraction(part.points.value)} terms={part.points.terms} />
            </td>
            <td>
              <Figure
                label="Damage to {part.name}"
                bare
                save={(points) =>
                  call('strongholds.harm', { id, partId, points, spot: aim?.partId === partId ? aim.spot : undefined })}
              />
            </td>
            <td>
              <Mounted
                guns={part.guns}
                {batteryId}
                moves={movesFrom(part)}
                adding={{ label: `Mount guns on ${part.name}`, run: () => (dialog = { to: 'mount', part }) }}
              />
            </td>
            <td class="number"><Menu label="More for {part.name}" compact items={offersFor(part, at)} /></td>
          </tr>
        {/each}
        {#if reserve.length}
          <tr>
            <th scope="row" colspan="3" class="faint">Not mounted</th>
            <td colspan="2"><Mounted guns={reserve} {batteryId} moves={movesFrom()} /></td>
          </tr>
        {/if}
      </tbody>
    </table>
    <div class="row manning">
      <Figure label="Garrison" value={garrison} save={(garrison) => call('strongholds.edit', { id, garrison })} />
      <Figure label="Workers" value={workers} save={(workers) => call('strongholds.edit', { id, workers })} />
      <span class="faint">In a siege they shore up at most {count(shoring, 'point')} a night.</span>
    </div>
  </PlatformPage>

  {#if dialog?.to === 'edit'}
    <PartDialog {id} part={dialog.part} {onclose} />
  {:else if dialog}
    <MountDialog
      title="Guns for {dialog.part.name}"
      foe={stronghold.value.foe}
      place={{ id, partId: dialog.part.id }}
      {onclose}
    />
  {/if}
{/if}

<style>
  .plate {
    height: clamp(170px, 100vh - 450px, 520px);
    padding: 10px 14px;
  }

  .span {
    position: absolute;
    inset-block: 0;
    border-bottom: 2px solid transparent;
    cursor: crosshair;
  }

  .span:hover {
    background: var(--hover);
  }

  .aimed {
    border-color: var(--brass-bright);
  }

  .spot {
    position: absolute;
    bottom: 0;
    border: 5px solid transparent;
    border-bottom: 7px solid var(--brass);
    translate: -50%;
    pointer-events: none;
  }

  tbody :is(th, td) {
    padding-block: 2px;
  }

  tbody th:has(.part) {
    padding-inline: 0;
  }

  button.part {
    align-items: baseline;
    max-width: 240px;
    padding-inline: 8px;
  }

  .serif {
    font-size: 16px;
  }

  .damage {
    width: 76px;
  }

  .guns {
    width: 42%;
  }

  .manning {
    align-items: end;
    gap: 12px;
  }

  .manning > :global(.field) {
    flex: 0 0 90px;
  }

  .manning > span {
    padding-bottom: 5px;
  }
</style>
