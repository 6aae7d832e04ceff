<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { combatantIdsOf, membersOf } from './orders';
  import type { Entry } from './roster';

  interface Props {
    id: string;
    name: string;
    chosen: Entry[];
    from: number;
    onclose: () => void;
  }

  const { id, name, chosen, from, onclose }: Props = $props();
  let to = $state(untrack(() => from));
  const submission = new Submission();
  const move = (): Promise<void> =>
    submission.run(
      'fights.move',
      { id, combatantIds: combatantIdsOf(chosen), members: membersOf(chosen), to },
      onclose,
    );
</script>

<Dialog title="Move {name}" width={380} confirm="Move" onconfirm={move} {submission} {onclose}>
  <NumberField label="To this mark on the line" unit="yd" error={submission.errorFor('to')} bind:value={to} />
</Dialog>
