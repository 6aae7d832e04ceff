<script lang="ts">
  import { untrack } from 'svelte';
  import { capital, weight } from '../../shared/format';
  import { POWDER } from '../../shared/labels';
  import type { Powder } from '../../shared/terms';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Table from '../ui/Table.svelte';
  import CostLine from './CostLine.svelte';

  const { mostLb, onclose }: { mostLb: number; onclose: () => void } = $props();
  let pounds = $state(untrack(() => mostLb || 10));
  let grade = $state<Powder>('standard');
  const submission = new Submission();
  const plan = query('powder.mixPlan', () => ({ pounds }), ['singles']);
  const shortage = $derived(plan.error ? null : plan.value?.shortage);
</script>

<Dialog
  title="Mix powder"
  confirm={shortage ? 'Buy the rest and mix' : 'Mix'}
  {submission}
  {onclose}
  onconfirm={() => submission.run('powder.mix', { pounds, grade, buyLacking: !!shortage }, onclose)}
>
  <NumberField
    label="Powder to make"
    unit="lb"
    bind:value={pounds}
    error={submission.errorFor('pounds') && plan.errorFor('pounds')}
  />
  <Segmented label="Grade" options={POWDER} bind:value={grade} />
  <Table columns={{ Ingredient: 'text', Needed: 'number', 'In store': 'number' }}>
    {#each plan.value?.parts ?? [] as { ingredient, needLb, haveLb } (ingredient)}
      <tr>
        <th scope="row">{capital(ingredient)}</th>
        <td class="number">{plan.error ? '–' : weight(needLb)}</td>
        <td class={['number', { brass: !plan.error && haveLb < needLb }]}>{weight(haveLb)}</td>
      </tr>
    {/each}
  </Table>
  {#if shortage}
    <p class="callout" role="status">{shortage}</p>
    <CostLine cp={plan.value?.cp} />
  {/if}
</Dialog>
