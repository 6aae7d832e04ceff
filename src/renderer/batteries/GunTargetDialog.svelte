<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '../../shared/contract/fights';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';

  const { fight, onclose }: { fight: FightView; onclose: () => void } = $props();
  const options = $derived(
    fight.positions
      .toSorted((a, b) => Number(b.foe) - Number(a.foe))
      .flatMap(({ batteryId, name: group }) =>
        fight.rows
          .filter((row) => row.batteryId === batteryId && row.standing !== 'out')
          .map(({ gunId, name }) => ({ value: gunId, label: name, group })),
      ),
  );
  let gunId = $state(untrack(() => options[0]?.value ?? ''));
  let yards = $state(untrack(() => fight.targets[0]?.yards ?? 0));
  const submission = new Submission();
</script>

<Dialog
  title="Make a gun a target"
  confirm="Add"
  disabled={!gunId}
  onconfirm={() => submission.run('fights.targetGun', { id: fight.id, gunId, yards }, onclose)}
  {submission}
  {onclose}
>
  <div class="fields">
    <SelectField label="Gun" {options} error={submission.errorFor('gunId')} bind:value={gunId} />
    <NumberField label="Range" unit="yd" error={submission.errorFor('yards')} bind:value={yards} />
  </div>
  <p class="small faint">It has its pattern’s defensive points, and counts as hard rock.</p>
</Dialog>
