<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '../../../shared/contract/fights';
  import { count } from '../../../shared/format';
  import { SHIP_SIDE, type ShipSide } from '../../../shared/platforms';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { ShipView } from './platforms';

  const { fight, first, onclose }: { fight: FightView; first: ShipView; onclose: () => void } = $props();
  const ships = $derived(fight.combatants.filter((one) => one.kind === 'ship').filter(({ down }) => !down));
  let combatantId = $state(untrack(() => first.id));
  const ship = $derived(ships.find(({ id }) => id === combatantId) ?? first);
  /** The best armed of her other sides, until the DM picks one. */
  let side: ShipSide = $derived(
    ship.sides.filter((one) => one.side !== ship.bearing).sort((a, b) => b.guns - a.guns)[0]?.side ?? ship.bearing,
  );
  const options = $derived(
    ship.sides.map(({ side, guns }) => ({
      value: side,
      label: `${SHIP_SIDE[side]}${guns ? `, ${count(guns, 'gun')}` : ''}`,
    })),
  );
  const submission = new Submission();

  const turn = (): Promise<void> => submission.run('fights.comeAbout', { id: fight.id, combatantId, side }, onclose);
</script>

<Dialog title="Come about" width={520} confirm="Come about" onconfirm={turn} {submission} {onclose}>
  {#if ships.length > 1}
    <SelectField
      label="Ship"
      options={ships.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={combatantId}
    />
  {/if}
  <Segmented label="Side to bear" {options} bind:value={side} />
  <p class="small faint">{ship.name}: {ship.state.toLowerCase()}. No gun of hers fires while she turns.</p>
</Dialog>
