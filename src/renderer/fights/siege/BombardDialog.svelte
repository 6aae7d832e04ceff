<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '../../../shared/contract/fights';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { Siege } from './siege.svelte';

  const { fight, siege, onclose }: { fight: FightView; siege: Siege; onclose: () => void } = $props();
  let shots = $state(untrack(() => siege.shots ?? fight.shotsADay));
  let stopAtBurst = $state(untrack(() => siege.stopAtBurst));
  const submission = new Submission();

  const bombard = (): Promise<void> =>
    submission.run('fights.bombard', { id: fight.id, shots, stopAtBurst }, () => {
      Object.assign(siege, { shots, stopAtBurst });
      onclose();
    });
</script>

<Dialog title="Bombard until dusk" width={420} confirm="Bombard" onconfirm={bombard} {submission} {onclose}>
  <NumberField
    label="Shots a day"
    hint="For each gun of either side, unless its own limit is lower."
    error={submission.errorFor('shots')}
    bind:value={shots}
  />
  <Check label="Stop when a gun bursts" hint="It always stops for a breach." bind:checked={stopAtBurst} />
</Dialog>
