<script lang="ts">
  import type { BuildPreview } from '../../shared/contract/building';
  import { coin, count, number } from '../../shared/format';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import Explained from '../ui/Explained.svelte';
  import Keys from '../ui/Keys.svelte';
  import Refused from '../ui/Refused.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Source from '../ui/Source.svelte';
  import type { Submission } from '../ui/submission.svelte';
  import type { BuildForm } from './build-form.svelte';

  interface Props {
    form: BuildForm;
    built: BuildPreview;
    submission: Submission;
    oncommit: () => unknown;
  }

  const { form, built, submission, oncommit }: Props = $props();
  const order = $derived(form.order);
  const HOW = { free: 'Free', buy: 'Buy', commission: 'Commission' };
  const noun = $derived(isEngineForm(built.look.form) ? 'engine' : 'gun');
  const verb = $derived(order.how === 'free' ? 'Add' : HOW[order.how]);
</script>

<table aria-label="Price">
  <tbody>
    {#each built.bill.terms as term, index (index)}
      <tr class="small">
        <th scope="row">{term.label} <Source of={term} /></th>
        <td class="number">{term.times ? '×' : ''}{number(term.value)}</td>
      </tr>
    {/each}
    <tr class="sum serif">
      <th scope="row">{order.how === 'free' ? 'Worth' : 'Price'}</th>
      <td class="number">{coin(built.bill.cp)}</td>
    </tr>
  </tbody>
</table>
<Segmented bare label="How it is paid for" options={HOW} bind:value={order.how} />
<p class="small faint">
  <Explained label="Days to build" text={count(built.days.value, 'day')} terms={built.days.terms} />
  to build{order.count > 1 ? ' each' : ''}.
  {{
    free: 'Nothing is paid.',
    buy: 'Bought, it comes at once.',
    commission: `Ready on day ${number(built.arrivesDay)}.`,
  }[order.how]}
</p>
<Refused {submission} />
<button class="primary" onclick={oncommit}>
  {verb}
  {order.count > 1 ? count(order.count, noun) : `the ${noun}`}<Keys keys="CmdOrCtrl+Enter" />
</button>

<style>
  tr {
    display: flex;
    justify-content: space-between;
  }

  th,
  td {
    padding: 0;
    border: 0;
    line-height: 1.25;
  }

  .sum {
    border-top: 1px solid var(--edge);
    font-size: 18px;
    font-weight: 600;
  }
</style>
