<script lang="ts">
  import type { Backup } from '../../shared/contract/files';
  import { number } from '../../shared/format';
  import { runAction } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Table from '../ui/Table.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { campaignLabels } from './campaign-labels';

  const { onclose }: { onclose: () => void } = $props();
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const submission = new Submission();

  let taken = $state(0);
  let outcome = $state('');
  let picked = $state<string>();
  const current = query('campaign.current');
  const all = query('backups.list', () => (void taken, {}));

  const campaigns = $derived(campaignLabels(all.value ?? [], current.value ?? null, when));
  const campaignId = $derived(picked ?? Object.keys(campaigns)[0] ?? '');
  const backups = $derived(all.value?.filter((backup) => backup.campaignId === campaignId));

  function take(): Promise<void> {
    return submission.run('backups.take', {}, ({ fresh }) => {
      outcome = fresh ? 'Backed up.' : 'Nothing has changed since the last one.';
      picked = undefined;
      taken += 1;
    });
  }

  async function restore({ campaignId, id, takenAt }: Backup, asCopy: boolean): Promise<void> {
    if (submission.busy) return;
    await submission.run('backups.restore', { campaignId, id, asCopy }, ({ undoable }) => {
      const undo = undoable ? { label: 'Undo', run: () => runAction('undo') } : undefined;
      toast(`${asCopy ? 'Opened a copy of' : 'Restored'} the backup of ${when.format(takenAt)}.`, 'info', undo);
      onclose();
    });
    // One that stops short may have backed up first.
    taken += 1;
  }
</script>

<Dialog title="Backups" width={660} {submission} {onclose}>
  <p class="faint">Linstock backs up a campaign by itself as you work, and when you leave. A restore can be undone.</p>
  {#if Object.keys(campaigns).length > 1 || (campaignId && !current.value)}
    <SelectField label="Campaign" value={campaignId} options={campaigns} oncommit={(id) => (picked = id)} />
  {/if}
  {#if backups?.length}
    <Table actions columns={{ Taken: 'text', Day: 'number', Guns: 'number' }}>
      {#each backups as backup (backup.id)}
        <tr>
          <th scope="row">
            {when.format(backup.takenAt)}
            {#if backup.beforeUpgrade}<span class="badge">Before upgrade</span>{/if}
          </th>
          {#if backup.summary}
            <td class="number">{number(backup.summary.day)}</td>
            <td class="number">{number(backup.summary.guns)}</td>
          {:else}
            <td class="number faint" colspan="2">Cannot be read</td>
          {/if}
          <td class="number">
            {#if backup.summary}
              <button type="button" class="small" onclick={() => restore(backup, false)}>Restore</button>
              <button type="button" class="small" onclick={() => restore(backup, true)}> Open a copy </button>
            {/if}
            <button type="button" class="small quiet" onclick={() => act('backups.reveal', backup)}>Show file</button>
          </td>
        </tr>
      {/each}
    </Table>
  {:else if backups}
    <p>There are no backups yet.</p>
  {/if}
  {#snippet footer()}
    <button type="button" disabled={!current.value} onclick={take}>Back up now</button>
    <span class="faint" role="status">{outcome}</span>
  {/snippet}
</Dialog>
