<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightRow, FightView } from '../../../shared/contract/fights';
  import { count } from '../../../shared/format';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';

  const { fight, row, onclose }: { fight: FightView; row: FightRow; onclose: () => void } = $props();

  const isFoe = ({ batteryId }: FightRow): boolean =>
    fight.positions.some((at) => at.batteryId === batteryId && at.foe);
  const spare = ({ men, leastCrew, standing }: FightRow): number => (standing === 'out' ? men : men - leastCrew);
  const side = $derived(fight.rows.filter((other) => other.batteryId && isFoe(other) === isFoe(row)));
  const options = $derived(
    side.map(({ gunId, name, men, standing, state }) => ({
      value: gunId,
      label: `${name}: ${count(men, 'man', 'men')}${standing === 'out' ? `, ${state.toLowerCase()}` : ''}`,
    })),
  );

  // Men leave a wreck for the gun that needs them most; any other gun draws on the one that can best spare them.
  const [from, to] = untrack(() => {
    const others = side.filter((other) => other !== row).sort((a, b) => spare(b) - spare(a));
    return row.standing === 'out'
      ? [row, others.findLast(({ standing }) => standing !== 'out') ?? row]
      : [others[0] ?? row, row];
  });
  let fromGunId = $state(from.gunId);
  let toGunId = $state(to.gunId);
  let men = $state(Math.max(1, from.standing === 'out' ? from.men : Math.min(from.men, -spare(to))));
  const submission = new Submission();
</script>

<Dialog
  title="Move men"
  width={560}
  confirm="Move"
  onconfirm={() => submission.run('batteries.moveMen', { fromGunId, toGunId, men }, onclose)}
  {submission}
  {onclose}
>
  <div class="fields">
    <NumberField label="Men" error={submission.errorFor('men')} bind:value={men} />
    <SelectField label="From" {options} bind:value={fromGunId} />
    <SelectField label="To" {options} error={submission.errorFor('toGunId')} bind:value={toGunId} />
  </div>
</Dialog>

<style>
  .fields {
    grid-template-columns: 70px 1fr 1fr;
  }
</style>
