<script lang="ts">
  import type { CampaignListing } from '../../shared/contract/campaigns';
  import { count, number } from '../../shared/format';
  import { call, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import { Submission } from '../ui/submission.svelte';

  const { onclose, onnew }: { onclose: () => void; onnew: () => void } = $props();
  const campaigns = query('campaign.list');
  const submission = new Submission();
  const kept = $derived(campaigns.value?.filter((campaign) => !campaign.deleted) ?? []);
  const deleted = $derived(campaigns.value?.filter((campaign) => campaign.deleted) ?? []);
  const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let erasing = $state.raw<CampaignListing>();
  let deletedId = $state<string>();
  const justDeleted = $derived(deleted.find(({ id }) => id === deletedId));

  const remove = (id: string): Promise<void> => submission.run('campaign.delete', { id }, () => (deletedId = id));

  /** Enough to tell namesakes apart. */
  function about({ day, guns, savedAt }: CampaignListing): string {
    return `Day ${number(day)} · ${count(guns, 'gun')}${savedAt ? ` · changed ${moment.format(savedAt)}` : ''}`;
  }
</script>

<Dialog title="Campaigns" width={600} {onclose} {submission}>
  <table>
    <tbody>
      {#each kept as campaign (campaign.id)}
        {const { id, name, open } = $derived(campaign)}
        <tr>
          <th scope="row" class="serif name">
            {#if open}
              <SavedField label="Campaign name" bare value={name} save={(name) => call('campaign.rename', { name })} />
            {:else}
              <span>{name}</span>
            {/if}
            <p class="about faint">{about(campaign)}</p>
          </th>
          <td class="number">
            {#if open}
              <span class="badge brass">open now</span>
            {:else}
              <button type="button" class="small" onclick={() => submission.run('campaign.open', { id }, onclose)}>
                Open
              </button>
            {/if}
            <button type="button" class="small" onclick={() => submission.run('campaign.copy', { id })}>Copy</button>
            <button type="button" class="small" onclick={() => remove(id)}>Delete</button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if justDeleted}
    {const { id, name } = $derived(justDeleted)}
    <p class="callout row" role="status">
      <span class="grow">Deleted “{name}”.</span>
      <button type="button" class="small" onclick={() => submission.run('campaign.bringBack', { id })}>Undo</button>
    </p>
  {/if}
  {#if deleted.length}
    <h3>Deleted</h3>
    <table>
      <tbody>
        {#each deleted as campaign (campaign.id)}
          {const { id, name } = $derived(campaign)}
          <tr>
            <th scope="row" class="serif name faint">
              <span>{name}</span>
              <p class="about">{about(campaign)}</p>
            </th>
            <td class="number">
              <button type="button" class="small" onclick={() => submission.run('campaign.bringBack', { id })}>
                Bring back
              </button>
              <button type="button" class="small" onclick={() => (erasing = campaign)}>Remove for good…</button>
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

{#if erasing}
  {const { id, name } = $derived(erasing)}
  <Dialog title="Remove “{name}” for good?" onclose={() => (erasing = undefined)}>
    <p class="faint">{about(erasing)}</p>
    <p>The campaign and all its backups will be erased from this computer. This cannot be undone.</p>
    <div class="row answers">
      <button type="button" onclick={() => (erasing = undefined)}>Keep it</button>
      <button
        type="button"
        class="danger"
        onclick={() => {
          void submission.run('campaign.erase', { id });
          erasing = undefined;
        }}
      >
        Remove for good
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .name {
    width: 100%;
    padding-left: 0;
    font-size: 16px;
  }

  .about {
    font: 13px var(--sans);
  }

  .answers {
    justify-content: end;
  }
</style>
