<script lang="ts">
  import { number } from '../../shared/format';
  import { call, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import { Submission } from '../ui/submission.svelte';

  const { onclose, onnew }: { onclose: () => void; onnew: () => void } = $props();
  const campaigns = query('campaign.list');
  const submission = new Submission();
  const kept = $derived(campaigns.value?.filter((campaign) => !campaign.deleted) ?? []);
  const deleted = $derived(campaigns.value?.filter((campaign) => campaign.deleted) ?? []);
</script>

<Dialog title="Campaigns" width={600} {onclose} {submission}>
  <table>
    <tbody>
      {#each kept as { id, name, day, open } (id)}
        <tr>
          <th scope="row" class="serif name">
            {#if open}
              <SavedField label="Campaign name" bare value={name} save={(name) => call('campaign.rename', { name })} />
            {:else}
              {name}
            {/if}
          </th>
          <td class="number faint">Day {number(day)}</td>
          <td class="number">
            {#if open}
              <span class="badge brass">open now</span>
            {:else}
              <button type="button" class="small" onclick={() => submission.run('campaign.open', { id }, onclose)}>
                Open
              </button>
            {/if}
            <button type="button" class="small" onclick={() => submission.run('campaign.copy', { id })}>Copy</button>
            <button type="button" class="small" onclick={() => submission.run('campaign.delete', { id })}>
              Delete
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if deleted.length}
    <h3>Deleted</h3>
    <table>
      <tbody>
        {#each deleted as { id, name } (id)}
          <tr>
            <th scope="row" class="serif name faint">{name}</th>
            <td class="number">
              <button type="button" class="small" onclick={() => submission.run('campaign.bringBack', { id })}>
                Bring back
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#snippet footer()}
    <button type="button" onclick={onnew}>New campaign…</button>
    <button type="button" onclick={() => submission.run('campaign.sample', {}, onclose)}>Open the sample siege</button>
  {/snippet}
</Dialog>

<style>
  .name {
    width: 100%;
    padding-left: 0;
    font-size: 16px;
  }
</style>
