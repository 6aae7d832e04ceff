<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '../../../shared/contract/fights';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { Choice } from './choice.svelte';

  interface Props {
    fight: FightView;
    choice: Choice;
    foe: boolean;
    onclose: () => void;
  }

  const { fight, choice, foe, onclose }: Props = $props();
  let yards = $state(untrack(() => choice.strideOf(fight, foe)));
  let side = $state<'ours' | 'foe' | 'both'>(untrack(() => (foe ? 'foe' : 'ours')));
  const submission = new Submission();

  const close = (): Promise<void> =>
    submission.run('fights.close', { id: fight.id, side, yards }, () => {
      choice.stride = yards || choice.stride;
      onclose();
    });
</script>

<Dialog title="Close the range" width={440} confirm="Move" onconfirm={close} {submission} {onclose}>
  <div class="fields">
    <NumberField label="Each goes" unit="yd" error={submission.errorFor('yards')} bind:value={yards} />
    <Segmented label="Who" options={{ ours: 'Our side', foe: 'The enemy', both: 'Everyone' }} bind:value={side} />
  </div>
  <p class="small faint">They stop on reaching the enemy. A minus draws back.</p>
</Dialog>

<style>
  .fields {
    grid-template-columns: 100px 1fr;
  }
</style>
