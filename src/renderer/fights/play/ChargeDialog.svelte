<script lang="ts">
  import { untrack } from 'svelte';
  import type { CombatantView, FightView } from '../../../shared/contract/fights';
  import Dialog from '../../ui/Dialog.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { combatantIdsOf, membersOf } from './orders';
  import { isCreature, type Entry } from './roster';

  interface Props {
    fight: FightView;
    name: string;
    chosen: Entry[];
    one: CombatantView;
    onclose: () => void;
  }

  const { fight, name, chosen, one, onclose }: Props = $props();
  const enemies = $derived(
    fight.combatants.filter((other) => other.foe !== one.foe && isCreature(other) && other.readiness !== 'out'),
  );
  let targetId = $state(
    untrack(() => (enemies.find(({ id }) => id === chosen.at(-1)?.gun?.targetId) ?? enemies[0])?.id ?? ''),
  );
  const submission = new Submission();
  const charge = (): Promise<void> =>
    submission.run(
      'fights.engage',
      { id: fight.id, combatantIds: combatantIdsOf(chosen), members: membersOf(chosen), targetId },
      onclose,
    );
</script>

<Dialog
  title="Charge: {name}"
  width={400}
  confirm="Charge"
  disabled={!targetId}
  onconfirm={charge}
  {submission}
  {onclose}
>
  {#if enemies.length}
    <SelectField
      label="Into melee with"
      options={enemies.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={targetId}
    />
    <p class="small faint">No one in a melee loads, and a shot into it may strike anyone there.</p>
  {:else}
    <p>No one of the other side is left to charge.</p>
  {/if}
</Dialog>
