<script lang="ts">
  import { untrack } from 'svelte';
  import { capital, coin, count } from '../../shared/format';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Explained from '../ui/Explained.svelte';
  import GunPicker from '../ui/GunPicker.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Table from '../ui/Table.svelte';
  import CostLine from './CostLine.svelte';

  /** With neither guns nor a battery, it opens on the whole armory. */
  let { gunIds, batteryId, onclose }: { gunIds?: string[]; batteryId?: string; onclose: () => void } = $props();
  const [ARMORY, CHOSEN] = ['the armory', 'chosen guns'];

  let scope = $state(untrack(() => batteryId ?? (gunIds ? CHOSEN : ARMORY)));
  let shots = $state(10);
  let topUp = $state(true);
  let picking = $state(false);
  const submission = new Submission();

  const batteries = query('batteries.list', () => ({}), ['batteries']);
  const lone = query('stores.gun', () => (gunIds?.length === 1 && gunIds[0] ? { id: gunIds[0] } : null));
  const scopes = $derived([
    { value: ARMORY, label: 'The whole armory' },
    ...(gunIds ? [{ value: CHOSEN, label: lone.value?.name ?? count(gunIds.length, 'chosen gun') }] : []),
    ...(batteries.value ?? []).flatMap(({ id, name, foe }) =>
      foe ? [] : { value: id, label: name, group: 'Batteries' },
    ),
  ]);
  const order = $derived({
    shots,
    topUp,
    ...(scope === CHOSEN ? { gunIds } : scope !== ARMORY && { batteryId: scope }),
  });
  const planned = query('stores.stockPlan', () => order);
  const plan = $derived(planned.error ? undefined : planned.value);
</script>

<Dialog
  title="Stock shots"
  width={520}
  confirm="Buy"
  disabled={!plan?.lines.length}
  {submission}
  {onclose}
  onconfirm={() => submission.run('stores.stock', order, onclose)}
>
  <div class="order">
    <NumberField label="Shots a gun" bind:value={shots} error={planned.errorFor('shots')} />
    <SelectField label="For" options={scopes} bind:value={scope} />
    <button type="button" onclick={() => (picking = true)}>Choose guns…</button>
  </div>
  <Check label="Buy only what the stores lack" bind:checked={topUp} />
  {#if plan?.lines.length === 0}
    <p class="prose" role="status">The stores already hold enough for {count(plan.guns, 'gun')}.</p>
  {:else if plan}
    <Table columns={{ [`For ${count(plan.guns, 'gun')}`]: 'text', Price: 'number' }}>
      {#each plan.lines as { text, cp, terms }, index (index)}
        <tr>
          <th scope="row">{capital(text)}</th>
          <td class="number"><Explained label={text} text={coin(cp)} {terms} /></td>
        </tr>
      {/each}
      {#if plan.more > 0}<tr><td colspan="2" class="faint">and {count(plan.more, 'other lot')}</td></tr>{/if}
    </Table>
    <CostLine cp={plan.cp} />
  {:else if planned.error && !planned.errorFor('shots')}
    <p class="callout" role="status">{planned.error.message}</p>
  {/if}
</Dialog>

{#if picking}
  <GunPicker
    title="Guns to stock"
    among={{ foe: false }}
    confirm="Choose"
    multiple
    initial={gunIds}
    onpick={(ids) => ([gunIds, scope, picking] = [ids, CHOSEN, false])}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .order {
    display: grid;
    grid-template-columns: 100px minmax(0, 1fr) auto;
    align-items: start;
    gap: 12px;
  }

  .order button {
    margin-top: 17px;
  }
</style>
