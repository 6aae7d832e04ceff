<script lang="ts">
  import type { FightRow } from '../../shared/contract/fights';
  import { list, number, signed } from '../../shared/format';
  import { act } from '../ui/client.svelte';
  import Explained from '../ui/Explained.svelte';
  import ServiceBadge from '../ui/ServiceBadge.svelte';
  import DieField from './DieField.svelte';
  import HitsOn from './HitsOn.svelte';
  import Men from './Men.svelte';
  import Thumb from '../drawing/Thumb.svelte';
  import { DECISIONS, SIDES, type Purpose, type TypedDice } from './typed-dice.svelte';

  interface Props {
    fightId: string;
    round: number;
    row: FightRow;
    targets: { id: string; name: string; gunId: string | null }[];
    typed: TypedDice;
    /** Whether the table has columns for shots left and for misfires. */
    counted: boolean;
    wet: boolean;
    selected: boolean;
    onselect: (gunId: string) => void;
  }

  const { fightId, round, row, targets, typed, counted, wet, selected, onselect }: Props = $props();
  const gunId = $derived(row.gunId);
  const out = $derived(row.standing === 'out');
  const { decision: decided, misfire, damage } = $derived(typed.of(gunId));
  const notes = $derived(
    [
      misfire && `misfire die ${misfire}`,
      damage ? `damage dice ${damage.text}` : '',
      row.name.startsWith(row.patternName) ? '' : row.patternName,
      row.experienced ? '' : 'green crew',
      row.loadText.toLowerCase(),
      row.modifier ? `${signed(row.modifier)} to hit` : '',
      decided === 'dice' ? '' : `called: ${DECISIONS[decided].toLowerCase()}`,
    ].filter(Boolean),
  );
  const readyIn = $derived(row.timeline.flatMap((fires, ahead) => (fires ? String(round + ahead) : [])));
</script>

{#snippet die(purpose: Purpose, rolls: boolean)}
  <td class="die">
    <DieField label="d{SIDES[purpose]} for {row.name}" {typed} {gunId} die={purpose} disabled={out || !rolls} />
  </td>
{/snippet}

<tr
  data-gun={gunId}
  class={{ selected }}
  aria-current={selected}
  onpointerdown={() => onselect(gunId)}
  onfocusin={() => onselect(gunId)}
>
  <th scope="row">
    <div class="row">
      <Thumb look={row.look} />
      <div class="grow">
        <div class={['serif ellipsis', { faint: out }]} title={row.name}>{row.name}</div>
        {#if notes.length && !out}<div class="faint ellipsis notes" title={notes.join(', ')}>
            {notes.join(', ')}
          </div>{/if}
      </div>
    </div>
  </th>
  <td class={['state', row.standing]}>
    {row.hold && row.standing === 'ready' && !row.can.trip ? 'Holding fire' : row.state}
    {#if row.hold && row.standing !== 'ready' && !out}<span class="badge">holds</span>{/if}
  </td>
  <td class="when">
    <span
      class={['timeline', { held: row.hold }]}
      role="img"
      aria-label={readyIn.length ? `Ready in rounds ${list(readyIn)}` : 'Not ready soon'}
    >
      {#each row.timeline as fires, ahead (ahead)}<i class={{ fires }}></i>{/each}
    </span>
  </td>
  <td>
    <Men
      batteryId={row.batteryId}
      {gunId}
      name={row.name}
      men={row.men}
      least={out ? 0 : row.leastCrew}
      tabindex={-1}
    />
  </td>
  <td>
    <select
      aria-label="Target of {row.name}"
      disabled={out}
      value={row.targetId ?? ''}
      onchange={({ currentTarget }) =>
        act('fights.order', { id: fightId, gunIds: [gunId], targetId: currentTarget.value || null })}
    >
      <option value="">None</option>
      {#each targets as { id, name, gunId: itself } (id)}
        {#if itself !== gunId}<option value={id}>{name}</option>{/if}
      {/each}
    </select>
  </td>
  <td class="number">
    {#if !out}<ServiceBadge service={row.service} />{/if}
    {out ? '' : row.shotsSinceService}
  </td>
  {#if counted}
    <td class={['number', { danger: row.shotsLeft === 0 }]}>
      {row.shotsLeft === null || out ? '' : number(row.shotsLeft)}
    </td>
  {/if}
  {#if wet}
    <td class="number">
      {#if !out}<Explained label="Chance of a misfire" text="{row.misfire.value}%" terms={row.misfire.terms} />{/if}
    </td>
  {/if}
  <td class={['number', { danger: row.service === 'overdue' }]}>
    {#if !out}<Explained label="Chance of bursting" text="{row.burst.value}%" terms={row.burst.terms} />{/if}
  </td>
  {@render die('burst', row.burst.value > 0)}
  <td class="number">
    {#if row.attack && !out}<HitsOn attack={row.attack} />{/if}
  </td>
  {@render die('attack', !!row.attack)}
</tr>

<style>
  th,
  td {
    height: var(--row);
    padding: 0 6px;
  }

  th {
    max-width: 0;
  }

  .serif {
    font-size: 16px;
    line-height: 1.15;
  }

  .notes {
    font-size: 11.5px;
    line-height: 1.15;
  }

  .state {
    min-width: 140px;
    white-space: nowrap;
  }

  .ready {
    font-weight: 600;
  }

  .waiting {
    color: var(--faint);
  }

  .stopped {
    color: var(--brass);
    font-style: italic;
  }

  .out {
    color: var(--danger);
  }

  .timeline {
    display: flex;
    align-items: center;
    height: 11px;
  }

  i {
    width: var(--dot, 3px);
    height: var(--dot, 3px);
    margin-inline: calc((11px - var(--dot, 3px)) / 2);
    border-radius: 50%;
    background: var(--edge);
  }

  .fires {
    --dot: 7px;
    background: var(--faint);
  }

  .fires:first-child {
    --dot: 9px;
    background: var(--brass-bright);
  }

  .held {
    opacity: 0.4;
  }

  select {
    width: 122px;
    min-height: 24px;
    padding-block: 0;
  }

  tr:not(:hover, .selected) select {
    border-color: transparent;
    background: none;
  }

  select:disabled {
    visibility: hidden;
  }

  option {
    background: var(--plate);
  }

  .die {
    padding: 0 3px;
  }

  @container (width < 960px) {
    .state {
      min-width: 0;
    }
  }
</style>
