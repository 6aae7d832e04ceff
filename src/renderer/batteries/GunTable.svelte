<script lang="ts">
  import { flushSync } from 'svelte';
  import { TIMELINE_ROUNDS, type FightView } from '../../shared/contract/fights';
  import { count } from '../../shared/format';
  import { clamp } from '../../shared/units';
  import { offer, offers } from '../ui/actions.svelte';
  import { isTyping, matches } from '../ui/keys';
  import GunRow from './GunRow.svelte';
  import type { TypedDice } from './typed-dice.svelte';

  interface Props {
    fight: FightView;
    typed: TypedDice;
    selected: string | undefined;
    onselect: (gunId: string) => void;
  }

  const ROW_PX = 38;
  const HEADING_PX = 24;
  const SPARE_PX = 3 * ROW_PX;

  const { fight, typed, selected, onselect }: Props = $props();
  let pane = $state<HTMLElement>();
  let scrolled = $state(0);
  let height = $state(0);

  /** Each battery's heading and guns, with how far down the table each begins. */
  const lines = $derived.by(() => {
    let top = 0;
    const place = (tall: number): { top: number; bottom: number } => ({ top, bottom: (top += tall) });
    return fight.positions.flatMap((position) => {
      const headed = fight.positions.length > 1 || position.aboard || position.smoke > 0;
      const heading = headed ? [{ key: position.batteryId, position, row: undefined, ...place(HEADING_PX) }] : [];
      const rows = fight.rows.filter((row) => row.batteryId === position.batteryId);
      return [...heading, ...rows.map((row) => ({ key: row.gunId, position, row, ...place(ROW_PX) }))];
    });
  });
  // Only the rows near the eye are on the page, so that a volley of 200 paints as fast as one of 12.
  const shown = $derived(lines.filter(({ top }) => top > scrolled - SPARE_PX && top < scrolled + height + SPARE_PX));
  const above = $derived(shown[0]?.top ?? 0);
  const below = $derived((lines.at(-1)?.bottom ?? 0) - (shown.at(-1)?.bottom ?? 0));
  const counted = $derived(fight.rows.some(({ shotsLeft }) => shotsLeft !== null));
  const wet = $derived(fight.rows.some(({ misfire }) => misfire.value > 0));
  const targets = $derived(fight.targets.map(({ id, name, gunId }) => ({ id, name, gunId })));

  /** Scrolls a gun into sight, and gives its row at once, since the next key may be a digit for it. */
  function reveal(gunId: string | undefined): Element | null {
    const line = lines.find(({ key }) => key === gunId);
    if (!pane || !line) return null;
    const room = height - (pane.querySelector('thead')?.offsetHeight ?? 0);
    scrolled = pane.scrollTop = clamp(pane.scrollTop, line.bottom - room, line.top);
    flushSync();
    return pane.querySelector(`[data-gun="${CSS.escape(line.key)}"]`);
  }

  /** A gun's fields in the order in which Space visits them. The rarer two stand under the table. */
  function diceOf(gunId: string | undefined): HTMLElement[] {
    const places = [reveal(gunId), document.querySelector('[data-chosen-gun]')];
    return places.flatMap((place) => [...(place?.querySelectorAll<HTMLElement>('input[data-die]:enabled') ?? [])]);
  }

  /** Goes to that die of a gun or, where it rolls no such die, to its first. */
  function toDie(purpose: string, gunId = selected): void {
    const dice = diceOf(gunId);
    (dice.find(({ dataset }) => dataset.die === purpose) ?? dice[0])?.focus();
  }

  function nextDie(from: HTMLElement): void {
    const dice = diceOf(selected);
    dice[(dice.indexOf(from) + 1) % dice.length]?.focus();
  }

  function move(by: number): void {
    const gunIds = lines.flatMap(({ row }) => row?.gunId ?? []);
    const next = gunIds[gunIds.indexOf(selected ?? '') + by];
    if (!next) return;
    const focused = document.activeElement;
    const purpose = focused instanceof HTMLElement && focused.dataset.die;
    // Enter belongs to the chosen gun now, not to whichever button was last pressed.
    if (focused instanceof HTMLElement) focused.blur();
    onselect(next);
    reveal(next);
    if (purpose) toDie(purpose, next);
  }

  offer(() => [
    { label: 'Next gun', keys: 'ArrowDown', run: () => move(1) },
    { label: 'Previous gun', keys: 'ArrowUp', run: () => move(-1) },
    { label: 'Type its d100', keys: 'D', run: () => toDie('burst') },
    { label: 'Type its d20', keys: 'A', run: () => toDie('attack') },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]'))
      return;
    if (/^\d$/.test(key)) {
      if (!isTyping(target)) toDie('burst');
      return;
    }
    // A die takes only digits, so the fight's keys still work from inside one. So do letters from a list.
    const passes = target.dataset.die || (target instanceof HTMLSelectElement && /^\p{L}$/u.test(key));
    if (!passes) return;
    if (key === 'Escape') return target.blur();
    const run =
      key === ' ' ? () => nextDie(target) : offers().findLast(({ keys }) => keys && matches(event, keys))?.run;
    if (!run) return;
    event.preventDefault();
    if (key.length === 1) target.blur();
    run();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div
  class="scroll grow"
  bind:this={pane}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
>
  <table
    aria-label="Guns"
    class={{ crowded: counted || wet }}
    style:--row="{ROW_PX}px"
    style:--heading="{HEADING_PX}px"
  >
    <thead>
      <tr>
        <th class="gun">Gun</th>
        <th>State</th>
        <th class="when">
          <span class="visually-hidden">Ready in rounds</span>
          <span class="rounds" aria-hidden="true">
            {#each { length: TIMELINE_ROUNDS }, ahead (ahead)}<span>{ahead % 3 ? '' : fight.round + ahead}</span>{/each}
          </span>
        </th>
        <th class="centred">Crew</th>
        <th>Target</th>
        <th class="number" title="Shots since service">Since<br />service</th>
        {#if counted}<th class="number">Shots<br />left</th>{/if}
        {#if wet}<th class="number">Misfire</th>{/if}
        <th class="number">Burst</th>
        <th class="centred die">d100</th>
        <th class="number">Hits</th>
        <th class="centred die">d20</th>
      </tr>
    </thead>
    <tbody>
      <tr aria-hidden="true" style:height="{above}px"></tr>
      {#each shown as { key, position, row } (key)}
        {#if row}
          <GunRow
            fightId={fight.id}
            round={fight.round}
            {row}
            {targets}
            {typed}
            {counted}
            {wet}
            selected={key === selected}
            {onselect}
          />
        {:else}
          <tr>
            <td colspan={10 + Number(counted) + Number(wet)} class="battery">
              <span class="caption">{position.name}</span>
              {#if position.foe}<span class="badge">The foe</span>{/if}
              {#if position.aboard}<span class="badge">Aboard ship</span>{/if}
              {#if position.smoke}<span class="badge brass">Smoke: {count(position.smoke, 'band')} further</span>{/if}
            </td>
          </tr>
        {/if}
      {/each}
      <tr aria-hidden="true" style:height="{below}px"></tr>
    </tbody>
  </table>
</div>

<style>
  .scroll {
    padding: 0 20px;
    overflow-anchor: none;
    contain: strict;
    container-type: inline-size;
  }

  @container (width < 900px) {
    .crowded :global(.when) {
      display: none;
    }
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 2px 6px;
    background: var(--paper);
    line-height: 1.1;
  }

  .gun {
    width: 100%;
  }

  .centred {
    text-align: center;
  }

  .die {
    text-transform: none;
  }

  .rounds {
    display: flex;
    letter-spacing: 0;
  }

  .rounds span {
    display: flex;
    justify-content: center;
    width: 11px;
  }

  .battery {
    height: var(--heading);
    max-width: 0;
    padding: 0 6px;
    overflow: hidden;
    white-space: nowrap;
  }
</style>
