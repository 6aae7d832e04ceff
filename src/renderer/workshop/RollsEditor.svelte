<script lang="ts">
  import type { BuildOrder, RollName, Rolls, RollsView } from '../../shared/contract/building';
  import { number } from '../../shared/format';
  import { ROLL, TRAIT } from '../../shared/labels';
  import type { Die } from '../../shared/model/log';
  import { VIRTUES, type TraitKind } from '../../shared/terms';
  import { act } from '../ui/client.svelte';
  import Explained from '../ui/Explained.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { freshSeed } from './seeds';

  interface Props {
    /** A gun's id, or the order for one that is not yet built. */
    of: string | BuildOrder;
    rolls: RollsView;
    /** The latest, so that a reroll that changes nothing can still be seen. */
    dice: Die[];
    locked: RollName[];
    /** Given where each keystroke counts, as in a preview. Otherwise a number is set on leaving its field. */
    typed?: Partial<Rolls>;
    errorFor: (field: string) => string | undefined;
    onset: (rolls: Partial<Rolls>) => unknown;
    onreroll: (names: RollName[]) => unknown;
  }

  let { of, rolls, dice, locked = $bindable(), typed, errorFor, onset, onreroll }: Props = $props();

  const ALLOYS = ['1: poor', '2: passable', '3: good'].map((label, index) => ({
    label,
    value: index + 1,
  }));
  const unlocked = $derived(rolls.names.filter((name) => !locked.includes(name)));
  const kindsOf = (name: 'flaws' | 'virtues'): readonly TraitKind[] =>
    name === 'flaws' ? rolls.possibleFlaws : VIRTUES;

  function choose(name: 'flaws' | 'virtues', index: number, choice: TraitKind | 'any' | null): void {
    const had: TraitKind[] = rolls.values[name];
    const put = (...kinds: TraitKind[]): unknown => onset({ [name]: had.toSpliced(index, 1, ...kinds) });
    if (choice === 'any') void act('rolls.pick', { of, name, had, seed: freshSeed() }, (kind) => kind && put(kind));
    else if (choice) put(choice);
    else put();
  }

  function toggle(name: RollName): void {
    locked = locked.includes(name) ? locked.filter((other) => other !== name) : [...locked, name];
  }
</script>

<div class="rolls" role="group" aria-label="Rolls">
  {#each rolls.names as name (name)}
    {const label = $derived(ROLL[name])}
    {const error = $derived(errorFor(`set.${name}`))}
    {const isLocked = $derived(locked.includes(name))}
    <span class="name">
      {label}
      <span class="small faint">
        {#if name === 'flaws'}
          <Explained label="Chance of a flaw" text="{number(rolls.flawPercent)}%" terms={rolls.flawChance} />
        {:else if name === 'virtues'}{number(rolls.virtuePercent)}%{/if}
      </span>
    </span>
    {#if name === 'alloy'}
      <SelectField bare {label} options={ALLOYS} value={rolls.values.alloy} oncommit={(alloy) => onset({ alloy })} />
    {:else if name === 'flaws' || name === 'virtues'}
      {const face = $derived(dice.find(({ purpose }) => purpose === label.toLowerCase())?.face)}
      <div class="stack" style:--gap="3px">
        {#each rolls.values[name].length ? rolls.values[name] : [null] as had, index (index)}
          <SelectField
            bare
            {error}
            label={index ? `${label} ${index + 1}` : label}
            value={had as TraitKind | 'any' | null}
            options={[
              { value: null, label: face && !had ? `None (rolled ${face})` : 'None' },
              ...kindsOf(name).map((value) => ({ value, label: TRAIT[value] })),
              { value: 'any', label: had ? 'Another, at random' : 'One at random' },
            ]}
            oncommit={(choice) => choose(name, index, choice)}
          />
        {/each}
      </div>
    {:else if typed}
      <NumberField
        bare
        {label}
        {error}
        unit="%"
        bind:value={() => typed[name] ?? rolls.values[name], (value) => onset({ [name]: value })}
      />
    {:else}
      <NumberField
        bare
        {label}
        {error}
        unit="%"
        value={rolls.values[name]}
        oncommit={(value) => onset({ [name]: value })}
      />
    {/if}
    <span class={['row', isLocked ? 'brass' : 'faint']} style:--gap="0">
      <IconButton
        icon="die"
        label="Reroll {label.toLowerCase()}"
        disabled={isLocked}
        onclick={() => onreroll([name])}
      />
      <IconButton
        icon={isLocked ? 'lock' : 'unlock'}
        label="Lock {label.toLowerCase()}"
        aria-pressed={isLocked}
        onclick={() => toggle(name)}
      />
    </span>
  {/each}
  {#if rolls.names.length > 1}
    <button type="button" class="small" disabled={!unlocked.length} onclick={() => onreroll(unlocked)}>
      <Icon name="die" size={14} />Reroll all unlocked
    </button>
  {/if}
</div>

<style>
  .rolls {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: 3px 4px;
  }

  .name {
    min-width: 62px;
    line-height: 28px;
    white-space: nowrap;
  }

  .row {
    height: 28px;
  }

  button {
    grid-column: 2 / -1;
  }
</style>
