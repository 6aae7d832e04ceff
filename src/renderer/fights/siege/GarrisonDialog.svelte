<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '../../../shared/contract/fights';
  import { number } from '../../../shared/format';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';

  const { fight, onclose }: { fight: FightView; onclose: () => void } = $props();
  const manned = $derived(fight.platforms.filter(({ garrison }) => garrison > 0));
  let strongholdId = $state(untrack(() => manned[0]?.id ?? ''));
  let men = $state<number>();
  const submission = new Submission();

  const callOut = (): Promise<void> => submission.run('fights.callOut', { id: fight.id, strongholdId, men }, onclose);
</script>

<Dialog title="Call out the garrison" width={400} confirm="Call out" onconfirm={callOut} {submission} {onclose}>
  <NumberField
    label="Men"
    optional
    placeholder="All {number(manned.find(({ id }) => id === strongholdId)?.garrison ?? 0)}"
    error={submission.errorFor('men')}
    bind:value={men}
  />
  {#if manned.length > 1}
    <SelectField
      label="Of"
      options={manned.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={strongholdId}
    />
  {/if}
</Dialog>
