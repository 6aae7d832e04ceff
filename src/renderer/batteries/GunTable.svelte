<script lang="ts">
  import { TIMELINE_ROUNDS, type FightView } from '../../shared/contract/fights';
  import { count } from '../../shared/format';
  import { offer, offers } from '../ui/actions.svelte';
  import { isTyping, matches } from '../ui/keys';
  import GunRow from './GunRow.svelte';
  import { SIDES, type TypedDice } from './typed-dice.svelte';

  interface Props {
    fight: FightView;
    typed: TypedDice;
    selected: string | undefined;
    onselect: (gunId: string) => void;
  }

  const { fight, typed, selected, onselect }: Props = $props();
  let table = $state<HTMLElement>();
  const groups = $derived(
    fight.positions.map((position) => ({
      position,
      rows: fight.rows.filter((row) => row.batteryId === position.batteryId),
    })),
  );
  const counted = $derived(fight.rows.some(({ shotsLeft }) => shotsLeft !== null));
  const wet = $derived(fight.rows.some(({ misfire }) => misfire.value > 0));
  const targets = $derived(fight.targets.map(({ id, name, gunId }) => ({ id, name, gunId })));

  const rowOf = (gunId: string | undefined): Element | null | undefined =>
    table?.querySelector(`[data-gun="${CSS.escape(gunId ?? '')}"]`);

  /** Goes to that die of a gun or, where it rolls no such die, to its other. */
  function toDie(sides: number | string, gunId = selected): void {
    const dice = [...(rowOf(gunId)?.querySelectorAll<HTMLElement>('input[data-sides]:enabled') ?? [])];
    (dice.find((die) => die.dataset.sides === String(sides)) ?? dice[0])?.focus();
  }

  function move(by: number): void {
    const gunIds = groups.flatMap(({ rows }) => rows.map(({ gunId }) => gunId));
    const next = gunIds[gunIds.indexOf(selected ?? '') + by];
    if (!next) return;
    const focused = document.activeElement;
    const sides = focused instanceof HTMLElement && focused.dataset.sides;
    // Enter belongs to the chosen gun now, not to whichever button was last pressed.
    if (focused instanceof HTMLElement) focused.blur();
    onselect(next);
    rowOf(next)?.scrollIntoView({ block: 'nearest' });
    if (sides) toDie(sides, next);
  }

  offer(() => [
    { label: 'Next gun', keys: 'ArrowDown', run: () => move(1) },
    { label: 'Previous gun', keys: 'ArrowUp', run: () => move(-1) },
    { label: 'Type its d100', keys: 'D', run: () => toDie(SIDES.burst) },
    { label: 'Type its d20', keys: 'A', run: () => toDie(SIDES.attack) },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]'))
      return;
    if (/^\d$/.test(key)) {
      if (!isTyping(target)) toDie(SIDES.burst);
      return;
    }
    // A die takes only digits, so the fight's keys still work from inside one. So do letters from a list.
    const passes = target.dataset.sides || (target instanceof HTMLSelectElement && /^\p{L}$/u.test(key));
    if (!passes) return;
    if (key === 'Escape') return target.blur();
    const run =
      key === ' ' ? () => toDie(SIDES.attack) : offers().findLast(({ keys }) => keys && matches(event, keys))?.run;
    if (!run) return;
    event.preventDefault();
    if (key.length === 1) target.blur();
    run();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="scroll grow">
  <table bind:this={table} aria-label="Guns">
    <thead>
      <tr>
        <th class="gun">Gun</th>
        <th>State</th>
        <th>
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
    {#each groups as { position, rows } (position.batteryId)}
      <tbody>
        {#if groups.length > 1 || position.aboard || position.smoke}
          <tr>
            <th colspan={10 + Number(counted) + Number(wet)} scope="rowgroup" class="battery">
              <span class="caption">{position.name}</span>
              {#if position.foe}<span class="badge">The foe</span>{/if}
              {#if position.aboard}<span class="badge">Aboard ship</span>{/if}
              {#if position.smoke}<span class="badge brass">Smoke: {count(position.smoke, 'band')} further</span>{/if}
            </th>
          </tr>
        {/if}
        {#each rows as row (row.gunId)}
          <GunRow
            fightId={fight.id}
            round={fight.round}
            {row}
            {targets}
            {typed}
            {counted}
            {wet}
            selected={row.gunId === selected}
            {onselect}
          />
        {/each}
      </tbody>
    {/each}
  </table>
</div>

<style>
  .scroll {
    padding: 0 20px;
    scroll-padding-top: 36px;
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
    padding: 4px 6px 1px;
  }
</style>
