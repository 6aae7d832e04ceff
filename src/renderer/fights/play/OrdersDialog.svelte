<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightRow, FightView } from '../../../shared/contract/fights';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LoadFields from '../../ui/LoadFields.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { isCreature } from './roster';

  interface Props {
    fight: FightView;
    name: string;
    /** The gun whose orders are shown, and all that take them. */
    row: FightRow;
    gunIds: string[];
    onclose: () => void;
  }

  const { fight, name, row, gunIds, onclose }: Props = $props();
  const start = untrack(() => row);
  let modifier = $state(start.modifier || undefined);
  let needed = $state(start.needed ?? undefined);
  let yards = $state(start.yards ?? undefined);
  let load = $state.raw(start.load);
  let everyGun = $state(false);
  const spread = $state<Record<string, number | undefined>>({ ...start.spread });
  const submission = new Submission();

  const guns = $derived(
    fight.rows.filter(({ gunId, batteryId }) => (everyGun ? batteryId === row.batteryId : gunIds.includes(gunId))),
  );
  const target = $derived(fight.combatants.find(({ id }) => id === row.targetId));
  const others = $derived(
    row.barrels > 1 && guns.length === 1 && target && isCreature(target)
      ? fight.combatants.filter(
          (other) => other !== target && other.foe === target.foe && isCreature(other) && !other.down,
        )
      : [],
  );

  function save(): void {
    const orders = { modifier: modifier ?? 0, needed: needed ?? null, yards: yards ?? null, load };
    const shares = guns.length > 1 ? undefined : Object.fromEntries(others.map(({ id }) => [id, spread[id] ?? 0]));
    void submission.run(
      'fights.order',
      { id: fight.id, gunIds: guns.map(({ gunId }) => gunId), ...orders, spread: shares },
      onclose,
    );
  }
</script>

<Dialog title="Load and modifier for {name}" width={620} confirm="Save" onconfirm={save} {submission} {onclose}>
  <div class="fields">
    <NumberField
      label="Modifier to hit"
      optional
      autofocus
      placeholder="0"
      error={submission.errorFor('modifier')}
      bind:value={modifier}
    />
    <NumberField
      label="Number needed"
      optional
      placeholder="From the table"
      error={submission.errorFor('needed')}
      bind:value={needed}
    />
    <NumberField
      label="Its own range"
      unit="yd"
      optional
      placeholder={String(row.range ?? '')}
      error={submission.errorFor('yards')}
      bind:value={yards}
    />
  </div>
  <h3 class="ruled">Load</h3>
  <LoadFields forms={guns.map(({ look }) => look.form)} bind:value={load} />
  {#if others.length}
    <h3 class="ruled">Spread its {row.barrels} barrels</h3>
    <div class="fields">
      {#each others as { id, name } (id)}
        <NumberField
          label="At {name}"
          optional
          placeholder="0"
          error={submission.errorFor(`spread.${id}`)}
          bind:value={spread[id]}
        />
      {/each}
    </div>
    <p class="small faint">The rest go at {target?.name}.</p>
  {/if}
  {#snippet footer()}{#if row.batteryId}<Check
        label="For every gun of its battery"
        bind:checked={everyGun}
      />{/if}{/snippet}
</Dialog>
