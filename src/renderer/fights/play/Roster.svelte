<script lang="ts">
  import { flushSync } from 'svelte';
  import { TIMELINE_ROUNDS, type FightView } from '../../../shared/contract/fights';
  import { clamp } from '../../../shared/units';
  import { offer, offers } from '../../ui/actions.svelte';
  import { query } from '../../ui/client.svelte';
  import { digitOf, isTyping, matches } from '../../ui/keys';
  import type { TypedDice } from '../shots/typed-dice.svelte';
  import type { Choice } from './choice.svelte';
  import { isEntry, type Entry, type Heading } from './roster';
  import RosterHeading from './RosterHeading.svelte';
  import RosterRow from './RosterRow.svelte';

  interface Props {
    fight: FightView;
    roster: (Entry | Heading)[];
    chosen: Entry[];
    choice: Choice;
    typed: TypedDice;
  }

  const ROW_PX = 35;
  const HEADING_PX = 25;
  const SPARE_PX = 2 * ROW_PX;

  const { fight, roster, chosen, choice, typed }: Props = $props();
  const scale = query('people.armorScale', () => ({}), ['singles']);
  let pane = $state<HTMLElement>();
  let scrolled = $state(0);
  let height = $state(0);
  /** The row that last had the keyboard stays on the page, or a scroll would end what is being typed in it. */
  let focusedKey = $state<string>();

  const entries = $derived(roster.filter(isEntry));
  const current = $derived(chosen.at(-1));
  const placed = $derived.by(() => {
    let top = 0;
    return roster.map((line) => ({ line, top, bottom: (top += isEntry(line) ? ROW_PX : HEADING_PX) }));
  });
  // Only the rows near the eye are on the page, so that a volley of 200 paints as fast as one of 12.
  const isNear = (top: number): boolean => top > scrolled - SPARE_PX && top < scrolled + height + ROW_PX;
  const shown = $derived(placed.filter(({ line, top }) => isNear(top) || line.key === focusedKey));
  const below = $derived((placed.at(-1)?.bottom ?? 0) - (shown.at(-1)?.bottom ?? 0));
  const columns = $derived({
    crews: fight.combatants.some(({ kind }) => kind === 'gun'),
    counted: fight.rows.some(({ shotsLeft }) => shotsLeft !== null),
    wet: fight.rows.some(({ misfire }) => misfire.value > 0),
  });

  /** Scrolls a row into sight, and gives it at once, since the next key may be a digit for it. */
  export function reveal(key: string | undefined): Element | null {
    const index = placed.findIndex(({ line }) => line.key === key);
    const [before, row] = [placed[index - 1], placed[index]];
    if (!pane || !row) return null;
    const room = height - (pane.querySelector('thead')?.offsetHeight ?? 0);
    const top = before && !isEntry(before.line) ? before.top : row.top;
    scrolled = pane.scrollTop = clamp(pane.scrollTop, row.bottom - room, top);
    flushSync();
    return pane.querySelector(`[data-row="${CSS.escape(row.line.key)}"]`);
  }

  export function toDice(key = current?.key): HTMLInputElement | undefined {
    const field = reveal(key)?.querySelector<HTMLInputElement>('[data-dice]') ?? undefined;
    field?.focus();
    return field;
  }

  /** The dice before the d20 are left to the app. */
  function toAttack(): void {
    const before = current?.gun?.asks.findIndex(({ purpose }) => purpose === 'attack') ?? -1;
    const field = toDice();
    if (!field || before < 0) return;
    const words = field.value.trim().split(/\s+/);
    const earlier = Array.from({ length: before }, (_, index) => `${words[index] || '?'} `);
    document.execCommand('insertText', false, earlier.join(''));
  }

  function goTo(index: number, shiftKey = false): void {
    const next = entries[index];
    if (!next) return;
    const focused = document.activeElement;
    const rolling = focused instanceof HTMLElement && focused.dataset.dice;
    // Enter belongs to the chosen row now, not to whichever button was last pressed.
    if (focused instanceof HTMLElement) focused.blur();
    choice.pick(entries, next.key, { shiftKey });
    if (rolling) toDice(next.key);
    else reveal(next.key);
  }

  const step = (by: number, more = false): void =>
    goTo(entries.findIndex(({ key }) => key === current?.key) + by, more);

  offer(() => [
    { label: 'Next row', keys: 'ArrowDown', run: () => step(1) },
    { label: 'Previous row', keys: 'ArrowUp', run: () => step(-1) },
    { label: 'Choose the next row too', keys: 'Shift+ArrowDown', run: () => step(1, true) },
    { label: 'Choose the previous row too', keys: 'Shift+ArrowUp', run: () => step(-1, true) },
    { label: 'First row', keys: 'Home', run: () => goTo(0) },
    { label: 'Last row', keys: 'End', run: () => goTo(entries.length - 1) },
    { label: 'Show each of a troop', keys: 'ArrowRight', run: () => current?.opens && choice.setOpen(current, true) },
    { label: 'Fold a troop up', keys: 'ArrowLeft', run: () => current && choice.setOpen(current, false) },
    { label: 'Type its dice', keys: 'D', run: () => toDice() },
    { label: 'Type its d20', keys: 'A', run: toAttack },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]'))
      return;
    const digit = digitOf(event);
    if (digit) {
      if (isTyping(target)) return;
      // The key is a digit and nothing else, even where it also bears a minus.
      event.preventDefault();
      if (toDice()) document.execCommand('insertText', false, digit);
      return;
    }
    // Dice have no letters, so the fight's keys still work from among them. So do letters from a list.
    const letter = /^\p{L}$/u.test(key);
    const rolling = !!target.dataset.dice;
    if (rolling && key === 'Escape') return target.blur();
    const passes = rolling ? letter || /^(Enter|ArrowUp|ArrowDown)$/.test(key) : letter && target.matches('select');
    const run = passes && offers().findLast(({ keys }) => keys && matches(event, keys))?.run;
    if (!run) return;
    event.preventDefault();
    if (letter) target.blur();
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
    aria-label="Combatants"
    class={{ crowded: columns.crews }}
    style:--row="{ROW_PX}px"
    style:--heading="{HEADING_PX}px"
    style:--opener={entries.some(({ opens }) => opens) ? '24px' : '6px'}
  >
    <thead>
      <tr>
        <th class="who"><span class="visually-hidden">Name</span></th>
        <th class="centred">{columns.crews ? 'Points' : 'Hit points'}</th>
        <th>State</th>
        {#if columns.crews}
          <th class="when">
            <span class="visually-hidden">Ready in rounds</span>
            <span class="rounds" aria-hidden="true">
              {#each { length: TIMELINE_ROUNDS }, ahead (ahead)}<span>
                  {ahead % 3 ? '' : fight.round + ahead}
                </span>{/each}
            </span>
          </th>
          <th class="centred">Crew</th>
        {/if}
        <th class="target">Target</th>
        {#if !columns.crews}<th class="number">Yards</th>{/if}
        {#if columns.counted}<th class="number" title="Shots left">Shots</th>{/if}
        {#if columns.wet}<th class="number">Misfire</th>{/if}
        <th class="number">Burst</th>
        <th class="number">Hits</th>
        <th class="target">Dice rolled</th>
      </tr>
    </thead>
    <tbody
      onfocusin={({ target }) => (focusedKey = (target as Element).closest<HTMLElement>('[data-row]')?.dataset.row)}
    >
      {#each shown as { line, top }, index (line.key)}
        {const gap = $derived(top - (shown[index - 1]?.bottom ?? 0))}
        {#if gap > 0}<tr aria-hidden="true" style:height="{gap}px"></tr>{/if}
        {#if isEntry(line)}
          <RosterRow
            entry={line}
            {fight}
            {chosen}
            {choice}
            {typed}
            {columns}
            scale={scale.value ?? 'descending'}
            onpick={(key, how) => choice.pick(entries, key, how)}
          />
        {:else}
          <tr>
            <td colspan={8 + Number(columns.crews) + Number(columns.counted) + Number(columns.wet)} class="heading">
              <RosterHeading {fight} heading={line} stride={choice.strideOf(fight, line.foe)} />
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
    /* A field that is typed in comes back into sight below the headings. */
    scroll-padding-top: 34px;
    overflow-anchor: none;
    contain: strict;
    container-type: inline-size;
  }

  @container (width < 960px) {
    .crowded :global(.when) {
      display: none;
    }

    table.crowded :global(:is(th, td):not(.crew, .heading)) {
      padding-inline: 3px;
    }

    .crowded :global(select) {
      width: 104px;
    }
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 2px 6px;
    background: var(--paper);
    white-space: nowrap;
  }

  .who {
    width: 100%;
  }

  /* Without crews there is room to spare, and the state takes its share. */
  table:not(.crowded) .who {
    width: 32%;
  }

  table:not(.crowded) .target {
    width: 134px;
  }

  thead .target {
    padding-left: 13px;
  }

  .centred {
    text-align: center;
  }

  .rounds {
    display: flex;
    letter-spacing: 0;
  }

  .rounds span {
    display: flex;
    justify-content: center;
    width: 10px;
  }

  .heading {
    height: var(--heading);
    max-width: 0;
    padding: 0 0 0 6px;
    background: color-mix(in srgb, var(--sunk) 45%, transparent);
  }
</style>
