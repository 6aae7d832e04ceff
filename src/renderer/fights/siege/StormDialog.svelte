<script lang="ts">
  import { untrack } from 'svelte';
  import type { CombatantView, FightView } from '../../../shared/contract/fights';
  import { count } from '../../../shared/format';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import AbsentPeople from '../play/AbsentPeople.svelte';
  import FoesField from '../setup/FoesField.svelte';
  import { platformOf, wallsOf } from './platforms';

  const { fight, current, onclose }: { fight: FightView; current?: CombatantView; onclose: () => void } = $props();
  const walls = $derived(wallsOf(fight));
  let breachId = $state(
    untrack(() => {
      const chosenFirst = walls.toSorted((a, b) => Number(b.id === current?.id) - Number(a.id === current?.id));
      return (chosenFirst.find(({ down }) => down) ?? chosenFirst[0])?.id ?? '';
    }),
  );
  const breach = $derived(walls.find(({ id }) => id === breachId));
  const garrison = $derived((breach && platformOf(fight, breach)?.garrison) ?? 0);
  let line = $state('');
  let personIds = $state.raw<string[]>([]);
  let yards = $state<number>();
  const submission = new Submission();

  const storm = (): Promise<void> =>
    submission.run('fights.storm', { id: fight.id, breachId, line, personIds, yards }, onclose);
</script>

<Dialog title="Storm the breach" width={640} confirm="Storm it" onconfirm={storm} {submission} {onclose}>
  <FoesField label="Stormers" friendly={breach?.foe} autofocus error={submission.errorFor('line')} bind:value={line} />
  <AbsentPeople {fight} bind:personIds />
  <div class="fields">
    <SelectField
      label="At"
      options={walls.map(({ id, name, down }) => ({ value: id, label: down ? `${name}, breached` : name }))}
      bind:value={breachId}
    />
    <NumberField
      label="From"
      unit="yd"
      optional
      placeholder="The reach of hail shot"
      error={submission.errorFor('yards')}
      bind:value={yards}
    />
  </div>
  <p class="small faint">
    {garrison > 0 ? `${count(garrison, 'defender turns', 'defenders turn')} out. ` : ''}Any guns that the defenders can
    still fire load hail shot.
  </p>
</Dialog>
