<script lang="ts">
  import type { Preset } from '../../shared/model/header';
  import { onAction } from '../ui/actions.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Submission } from '../ui/submission.svelte';
  import CampaignList from './CampaignList.svelte';
  import NewCampaignFields from './NewCampaignFields.svelte';

  let showing = $state<'new' | 'list'>();
  let name = $state('');
  let preset = $state<Preset>('book');
  const submission = new Submission();

  function close(): void {
    showing = undefined;
    name = '';
    submission.clear();
  }

  onAction('campaign.new', () => (showing = 'new'));
  onAction('campaign.switch', () => (showing = 'list'));
</script>

{#if showing === 'new'}
  <Dialog
    title="New campaign"
    confirm="Create campaign"
    {submission}
    onclose={close}
    onconfirm={() => submission.run('campaign.create', { name, preset }, close)}
  >
    <NewCampaignFields bind:name bind:preset error={submission.errorFor('name')} />
  </Dialog>
{:else if showing === 'list'}
  <CampaignList onclose={close} onnew={() => (showing = 'new')} />
{/if}
