<script lang="ts">
  import { untrack } from 'svelte';
  import { coin, count, number } from '../../shared/format';
  import { JOB } from '../../shared/labels';
  import type { CareKind } from '../../shared/terms';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Explained from '../ui/Explained.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Table from '../ui/Table.svelte';
  import { toast } from '../ui/toasts.svelte';

  interface Props {
    kind: CareKind;
    /** Everything due, if none are given. */
    gunIds?: string[];
    by?: string;
    onclose: () => void;
  }

  const { kind, gunIds, by: asked, onclose }: Props = $props();
  const campaign = query('campaign.current');
  const smiths = query('smiths.list');
  const workers = $derived([
    ...((smiths.value?.length ?? 0) > 1 ? [{ value: 'any', label: 'Your gunsmiths, sharing the work' }] : []),
    ...(smiths.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
    { value: 'town', label: 'A town smith, at once' },
  ]);
  let chosen = $state(untrack(() => asked));
  const by = $derived(chosen ?? workers[0]?.value ?? 'town');
  const quoted = query('care.quote', () => (smiths.value ? { kind, gunIds, by } : null));
  const quote = $derived(quoted.value);
  const lone = $derived(quote?.count === 1 ? quote.lines[0] : undefined);
  const submission = new Submission();

  const order = (): Promise<void> =>
    submission.run('care.order', { kind, gunIds, by }, ({ text }) => {
      toast(text);
      onclose();
    });
</script>

{#if quote}
  <Dialog
    title={gunIds
      ? `${JOB[kind]} ${lone?.name ?? count(quote.count || gunIds.length, 'gun')}`
      : 'Service everything due'}
    confirm={by === 'town' ? `${JOB[kind]} now` : 'Add to the queue'}
    width={600}
    disabled={!quote.count}
    {submission}
    {onclose}
    onconfirm={order}
  >
    <SelectField
      label="Who does it"
      options={workers}
      value={by}
      oncommit={(value) => {
        chosen = value;
        submission.clear();
      }}
    />
    {#if quote.count}
      <div>
        <p class="prose"><b>{count(quote.count, 'gun')}: {count(quote.days, 'day')} and {coin(quote.cp)}.</b></p>
        <p class="small faint">
          {by === 'town'
            ? 'It is done now, and the calendar does not move.'
            : 'The days include work already waiting. Each gun is done as time passes.'}
          {#if campaign.value?.treasuryCp === null}Gold is not tracked, so nothing is paid.{/if}
        </p>
      </div>
      <Table columns={{ Gun: 'text', ...(by === 'any' && { Smith: 'text' }), Days: 'number', Cost: 'number' }}>
        {#each quote.lines as { gunId, name, note, smith, days, bill } (gunId)}
          <tr>
            <th scope="row" class="breaks">{name} <span class="small faint">{note}</span></th>
            {#if by === 'any'}<td>{smith}</td>{/if}
            <td class="number">{number(days)}</td>
            <td class="number"><Explained label="Cost" text={coin(bill.cp)} terms={bill.terms} /></td>
          </tr>
        {/each}
      </Table>
      {#if quote.count > quote.lines.length}<p class="faint">
          And {number(quote.count - quote.lines.length)} more.
        </p>{/if}
    {:else if !quote.skipped.length}
      <p class="prose">No gun is due for service.</p>
    {/if}
    {#if quote.skipped.length}<p class="callout">Left out: {quote.skipped.join(' ')}</p>{/if}
  </Dialog>
{/if}
