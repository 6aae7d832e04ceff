<script lang="ts">
  import type { CombatantView } from '../../../shared/contract/fights';
  import { count } from '../../../shared/format';
  import { act } from '../../ui/client.svelte';
  import type { Entry } from './roster';

  interface Props {
    id: string;
    entry: Entry;
    /** Those that take the order. */
    ordered: Entry[];
    combatants: CombatantView[];
    selected: boolean;
  }

  const { id, entry, ordered, combatants, selected }: Props = $props();
  const SPREAD = '*';
  /** Past this many, only a chosen row lists them all. */
  const FEW = 24;

  const aimed = $derived([
    ...new Set(entry.guns.flatMap((gun) => (gun.standing === 'out' ? [] : (gun.targetId ?? '')))),
  ]);
  const value = $derived(aimed.length > 1 ? 'several' : (aimed[0] ?? ''));
  const all = $derived(selected || combatants.length <= FEW);
  const options = $derived(
    combatants.filter((one) => one.id === value || (all && one.foe !== entry.one.foe && !one.down)),
  );

  function onchange({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const to = currentTarget.value;
    const gunIds = ordered.flatMap(({ one, guns }) =>
      one.foe === entry.one.foe ? guns.map(({ gunId }) => gunId) : [],
    );
    // It shows what is so, whatever comes of the order.
    currentTarget.value = value;
    void act('fights.order', { id, gunIds, ...(to === SPREAD ? { spreadOut: true } : { targetId: to || null }) });
  }
</script>

<select aria-label="Target of {entry.name}" {value} {onchange}>
  <option value="">None</option>
  {#if aimed.length > 1}<option value="several" disabled>{count(aimed.length, 'target')}</option>{/if}
  {#each options as one (one.id)}<option value={one.id}>{one.name}</option>{/each}
  {#if entry.guns.length > 1 || ordered.length > 1}<option value={SPREAD}>Spread them out</option>{/if}
</select>

<style>
  select {
    width: 122px;
    min-height: 24px;
    padding-block: 0;
  }

  :global(tr:not(:hover, .selected)) select {
    border-color: transparent;
    background: none;
  }

  option {
    background: var(--plate);
  }
</style>
