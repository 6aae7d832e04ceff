<script lang="ts" module>
  /** Which of the rarer columns the table has. */
  export interface Columns {
    crews: boolean;
    counted: boolean;
    wet: boolean;
  }
</script>

<script lang="ts">
  import type { ArmorScale } from '../../../shared/armor';
  import type { FightView } from '../../../shared/contract/fights';
  import { number } from '../../../shared/format';
  import { isEngineForm } from '../../../shared/weapon-kinds';
  import Thumb from '../../drawing/Thumb.svelte';
  import Explained from '../../ui/Explained.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ServiceBadge from '../../ui/ServiceBadge.svelte';
  import Men from '../batteries/Men.svelte';
  import { decisionsOf } from '../shots/decisions';
  import DiceField from '../shots/DiceField.svelte';
  import HitsOn from '../shots/HitsOn.svelte';
  import type { TypedDice } from '../shots/typed-dice.svelte';
  import type { Choice } from './choice.svelte';
  import HitPoints from './HitPoints.svelte';
  import { badgesOf, notesOf } from './notes';
  import type { Entry } from './roster';
  import TargetChoice from './TargetChoice.svelte';
  import Timeline from './Timeline.svelte';

  interface Props {
    fight: FightView;
    entry: Entry;
    chosen: Entry[];
    choice: Choice;
    typed: TypedDice;
    columns: Columns;
    scale: ArmorScale;
    onpick: (key: string, event?: PointerEvent) => void;
  }

  const { fight, entry, chosen, choice, typed, columns, scale, onpick }: Props = $props();
  const { one, key, name, part, gun } = $derived(entry);
  const selected = $derived(chosen.some((other) => other.key === key));
  const open = $derived(entry.opens && choice.open.has(one.id));
  const { state, readiness } = $derived.by(() => {
    if (!part) return one;
    if (entry.standing.down) return { state: 'Down', readiness: 'out' };
    if (part === 'member' && gun?.standing === 'out' && one.readiness !== 'out')
      return { state: `Gun ${gun.state.toLowerCase()}`, readiness: 'stopped' };
    return { state: gun?.state ?? '', readiness: gun?.standing ?? 'waiting' };
  });
  const out = $derived(readiness === 'out');
  /** The gun, while it can still be fired. */
  const live = $derived(out || gun?.standing === 'out' ? undefined : gun);
  const decided = $derived(typed.of(gun?.gunId ?? '').decision);
  const called = $derived(decided === 'dice' ? [] : [`called: ${decisionsOf(undefined)[decided]?.toLowerCase()}`]);
  const notes = $derived([...notesOf(fight, entry, scale), ...called].join(', '));

  /** A control of one of several chosen rows acts on them all. */
  function onpointerdown(event: PointerEvent): void {
    const control = event.target instanceof Element && event.target.closest('button, select, input');
    if (!(control && selected)) onpick(key, event);
  }
</script>

<tr
  data-row={key}
  class={{ selected, part }}
  aria-current={selected}
  {onpointerdown}
  onfocusin={() => selected || onpick(key)}
>
  <th scope="row">
    <div class="row">
      <span class="opener">
        {#if entry.opens}
          <IconButton
            icon={open ? 'down' : 'right'}
            label={open ? 'Fold up' : 'Show each'}
            aria-expanded={open}
            tabindex={-1}
            onclick={() => choice.setOpen(entry, !open)}
          />
        {/if}
      </span>
      <div class="grow">
        <div class={['serif ellipsis', { faint: out }]} title={name}>{name}</div>
        {#if notes}<div class="faint ellipsis notes" title={notes}>{notes}</div>{/if}
      </div>
      {#if gun}<Thumb look={gun.look} />{/if}
    </div>
  </th>
  <td>
    {#if part !== 'gun'}<HitPoints id={fight.id} {entry} {chosen} {choice} />{/if}
  </td>
  <td class={['state', readiness]}>
    {live?.hold && readiness === 'ready' && !live.can.trip ? 'Holding fire' : state}
    {#each badgesOf(entry) as { text, tone } (text)}<span class={['badge', tone]}>{text}</span>{/each}
    {#if !part && one.kind === 'troop' && one.moraleDue}
      <span class="badge brass">
        Morale <Explained label="Chance of standing" text="{one.moraleDue.value}%" terms={one.moraleDue.terms} />
      </span>
    {/if}
    {#if live}<ServiceBadge service={live.service} />{/if}
  </td>
  {#if columns.crews}
    <td class="when">
      {#if live}<Timeline
          timeline={live.timeline}
          round={fight.round}
          held={live.hold || live.standing === 'stopped'}
        />{/if}
    </td>
    <td class="crew">
      {#if gun?.batteryId}
        <Men
          batteryId={gun.batteryId}
          gunId={gun.gunId}
          {name}
          men={gun.men}
          least={live?.leastCrew ?? 0}
          tabindex={-1}
        />
      {:else if one.kind === 'gun'}{one.men}{/if}
    </td>
  {/if}
  <td>
    {#if live}
      <TargetChoice
        id={fight.id}
        {entry}
        ordered={selected ? chosen : [entry]}
        combatants={fight.combatants}
        {selected}
      />
    {/if}
  </td>
  {#if !columns.crews}<td class="number">{live && live.range !== null ? number(live.range) : ''}</td>{/if}
  {#if columns.counted}
    <td class={['number left', { danger: live?.shotsLeft === 0 }]}>
      {live && live.shotsLeft !== null ? number(live.shotsLeft) : ''}
    </td>
  {/if}
  {#if columns.wet}
    <td class="number">
      {#if live?.misfire.value}
        <Explained label="Chance of a misfire" text="{live.misfire.value}%" terms={live.misfire.terms} />
      {/if}
    </td>
  {/if}
  <td class={['number', { danger: live?.service === 'overdue' }]}>
    {#if live && !isEngineForm(live.look.form)}
      <Explained label="Chance of bursting" text="{live.burst.value}%" terms={live.burst.terms} />
    {/if}
  </td>
  <td class="number">
    {#if live && !part && one.targetIds.length > 1 && one.count > 1}
      <span class="faint" title="Open the troop to see each">varies</span>
    {:else if live?.attack}<HitsOn attack={live.attack} />{/if}
  </td>
  <td class="dice">
    {#if live && (live.asks.length || typed.of(live.gunId).text)}
      <DiceField label="Dice for {name}" {typed} gunId={live.gunId} shot={live} />
    {/if}
  </td>
</tr>

<style>
  th,
  td {
    height: var(--row);
    padding: 0 6px;
  }

  th {
    max-width: 0;
    padding-left: 0;
    user-select: none;
  }

  th .row {
    gap: 0;
  }

  .opener {
    display: flex;
    flex: none;
    width: var(--opener);
    color: var(--faint);
  }

  .part .opener {
    margin-right: 14px;
  }

  .serif {
    font-size: 16px;
    line-height: 1.1;
  }

  .part .serif {
    font-size: 14.5px;
  }

  .notes {
    font-size: 11.5px;
    line-height: 1.15;
  }

  .state {
    min-width: 140px;
    white-space: nowrap;
  }

  .state :global(.badge) {
    margin-left: 3px;
    font-style: normal;
    font-weight: 400;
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

  .crew {
    padding: 0;
    text-align: center;
  }

  .dice {
    min-width: 116px;
    padding-right: 3px;
  }

  tr:not(:hover, .selected) .dice :global(input:placeholder-shown) {
    border-color: var(--line);
    background: none;
  }

  tr:not(:hover, .selected) .dice :global(::placeholder) {
    opacity: 0;
  }

  @container (width < 960px) {
    .state {
      min-width: 0;
    }

    .dice {
      min-width: 92px;
    }
  }
</style>
