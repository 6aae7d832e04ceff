<script lang="ts">
  import Files from '../files/Files.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import { followSourceMarks } from '../ui/source-marks.svelte';
  import CampaignDialogs from './CampaignDialogs.svelte';
  import Desk from './Desk.svelte';
  import Help from './Help.svelte';
  import Keyboard from './Keyboard.svelte';
  import Toasts from './Toasts.svelte';
  import Welcome from './Welcome.svelte';

  const campaign = query('campaign.current');
  followSourceMarks();
</script>

{#if campaign.value}
  {#key campaign.value.id}<Desk campaign={campaign.value} />{/key}
{:else if campaign.value === null}
  <Welcome />
{:else if campaign.error}
  <main><Empty title="Your campaigns could not be opened" text={campaign.error.message} /></main>
{/if}

<CampaignDialogs />
<Files hasCampaign={Boolean(campaign.value)} />
<Help />
<Keyboard />
<Toasts />
