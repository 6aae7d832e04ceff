<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import FoesField from '../setup/FoesField.svelte';
  import AbsentPeople from './AbsentPeople.svelte';

  const { fight, onclose }: { fight: FightView; onclose: () => void } = $props();
  let line = $state('');
  let personIds = $state.raw<string[]>([]);
  let side = $state<'ours' | 'foe'>();
  let at = $state<number>();
  let hidden = $state(false);
  const submission = new Submission();
  const joins = $derived(side ?? (personIds.length > 0 && !line.trim() ? 'ours' : 'foe'));

  const bring = (): Promise<void> =>
    submission.run('fights.reinforce', { id: fight.id, line, personIds, foe: joins === 'foe', at, hidden }, onclose);
</script>

<Dialog title="Bring in people or troops" width={640} confirm="Bring in" onconfirm={bring} {submission} {onclose}>
  <FoesField label="Troops" autofocus error={submission.errorFor('line')} bind:value={line} />
  <AbsentPeople {fight} bind:personIds />
  <div class="fields">
    <Segmented
      label="They join"
      options={{ ours: 'Our side', foe: 'The enemy' }}
      value={joins}
      oncommit={(to) => (side = to)}
    />
    <NumberField
      label="At"
      unit="yd"
      optional
      placeholder="With their side"
      error={submission.errorFor('at')}
      bind:value={at}
    />
  </div>
  {#snippet footer()}<Check label="Hidden from the players" bind:checked={hidden} />{/snippet}
</Dialog>
