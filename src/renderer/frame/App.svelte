<script lang="ts">
  import Files from '../files/Files.svelte';
  import PlayersKeys from '../players/PlayersKeys.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import { followSourceMarks } from '../ui/source-marks.svelte';
  import Progress from '../ui/Progress.svelte';
  import CampaignDialogs from './CampaignDialogs.svelte';
  import Desk from './Desk.svelte';
  import Help from './Help.svelte';
  import Keyboard from './Keyboard.svelte';
  import Toasts from './Toasts.svelte';
  import UndoButtons from './UndoButtons.svelte';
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

<!-- Messages have a place of their own, so that none covers a button. -->
<footer class={{ desk: campaign.value }}>
  {#if campaign.value}<UndoButtons history={campaign.value.history} />{/if}
  <Toasts />
  <Progress />
</footer>

<CampaignDialogs />
<Files hasCampaign={Boolean(campaign.value)} />
<PlayersKeys />
<Help />
<Keyboard />

<style>
  :global(body) {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  footer {
    display: flex;
    align-items: end;
  }

  .desk {
    border-top: 1px solid var(--line);
    background: var(--sunk);
  }
</style>
