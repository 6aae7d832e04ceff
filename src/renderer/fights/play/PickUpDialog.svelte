<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '../../../shared/contract/fights';
  import { number } from '../../../shared/format';
  import { groupBy } from '../../../shared/lists';
  import Dialog from '../../ui/Dialog.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';

  interface Props {
    fight: FightView;
    name: string;
    personId: string;
    onclose: () => void;
  }

  const { fight, name, personId, onclose }: Props = $props();
  const options = $derived.by(() => {
    const lying = fight.rows.filter(({ can }) => can.pickUp);
    return [...groupBy(lying, ({ combatantId, patternName, empty }) => [combatantId, patternName, empty].join())].map(
      ([, [{ gunId, combatantId, patternName, empty }]]) => {
        const owner = fight.combatants.find(({ id }) => id === combatantId);
        const where = owner ? ` (${owner.name}, at ${number(owner.at)} yd)` : '';
        return { value: gunId, label: `${patternName}, ${empty ? 'empty' : 'loaded'}${where}` };
      },
    );
  });
  let gunId = $state(untrack(() => options[0]?.value ?? ''));
  const submission = new Submission();
  const take = (): Promise<void> =>
    submission.run('fights.loot', { id: fight.id, gunIds: [gunId], holderId: personId }, onclose);
</script>

<Dialog title="{name} picks up a gun" width={460} confirm="Pick it up" onconfirm={take} {submission} {onclose}>
  <SelectField label="Gun" {options} bind:value={gunId} />
</Dialog>
