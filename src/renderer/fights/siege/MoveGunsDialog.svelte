<script lang="ts">
  import { untrack } from 'svelte';
  import type { CombatantView, FightView } from '../../../shared/contract/fights';
  import { SHIP_SIDE, SHIP_SIDES } from '../../../shared/platforms';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { partsOf, platformOf, silencedGuns, standOf } from './platforms';

  const { fight, chosen, onclose }: { fight: FightView; chosen: CombatantView[]; onclose: () => void } = $props();
  const mounted = $derived(fight.combatants.filter(({ on, down }) => on && !down));

  // Those that the DM has chosen, or else those that are silenced.
  const meant = untrack(() => {
    const picked = chosen.filter(({ on, down }) => on && !down);
    const silenced = silencedGuns(fight);
    return silenced.length > 0 && picked.every(({ id }) => silenced.some((one) => one.id === id)) ? silenced : picked;
  });
  const platform = untrack(() =>
    [...meant, ...chosen, ...mounted].map((one) => platformOf(fight, one)).find((found) => found),
  );
  const guns = $derived(mounted.filter((one) => platformOf(fight, one)?.id === platform?.id));
  const places = $derived(
    platform?.look.of === 'stronghold'
      ? partsOf(fight, platform).flatMap((one) =>
          one.kind === 'part' && !one.down ? { value: one.partId, label: one.name } : [],
        )
      : SHIP_SIDES.map((side) => ({ value: side, label: SHIP_SIDE[side] })),
  );
  let ticked = $state.raw(meant.map(({ id }) => id));
  let to = $state(untrack(() => places[0]?.value ?? ''));
  const submission = new Submission();

  function move(): Promise<void> {
    const input = {
      id: platform?.id ?? '',
      gunIds: guns.flatMap(({ id, gunIds }) => (ticked.includes(id) ? gunIds : [])),
    };
    const side = SHIP_SIDES.find((one) => one === to);
    return side
      ? submission.run('ships.mount', { ...input, side }, onclose)
      : submission.run('strongholds.mount', { ...input, partId: to }, onclose);
  }
</script>

<Dialog title="Move guns" confirm="Move" disabled={!to} onconfirm={move} {submission} {onclose}>
  {#if to}
    <SelectField label="To" options={places} bind:value={to} />
  {:else}
    <p>Nothing of {platform?.name} still stands to put them on.</p>
  {/if}
  <fieldset>
    <legend>Guns of {platform?.name}</legend>
    <div class="stack" style:--gap="3px">
      {#each guns as one (one.id)}
        <div class="row">
          <Check
            label={one.name}
            checked={ticked.includes(one.id)}
            oncommit={(on) => (ticked = on ? [...ticked, one.id] : ticked.filter((id) => id !== one.id))}
          />
          <span class="small faint ellipsis">{standOf(fight, one)}</span>
        </div>
      {/each}
    </div>
  </fieldset>
</Dialog>
