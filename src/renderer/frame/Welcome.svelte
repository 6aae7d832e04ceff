<script lang="ts">
  import type { Preset } from '../../shared/model/header';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { runAction } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Refused from '../ui/Refused.svelte';
  import { Submission } from '../ui/submission.svelte';
  import NewCampaignFields from './NewCampaignFields.svelte';

  const patterns = query('patterns.list');
  const campaigns = query('campaign.list');
  const culverin = $derived(patterns.value?.find((pattern) => pattern.id === 'culverin')?.look);
  const submission = new Submission();
  let name = $state('');
  let preset = $state<Preset>('book');

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run('campaign.create', { name, preset });
  }
</script>

<main>
  <div class="plate">
    <h1>Linstock</h1>
    <p class="prose faint">Black powder for AD&amp;D campaigns</p>
    <figure>
      {#if culverin}<GunDrawing
          look={{ ...culverin, mount: 'trunnions', metal: 'gunmetal', ornament: 'princely' }}
        />{/if}
    </figure>
    <div class="ways">
      <form class="stack" onsubmit={create}>
        <h2 class="ruled">Begin a campaign</h2>
        <NewCampaignFields bind:name bind:preset error={submission.errorFor('name')} />
        <Refused {submission} />
        <button class="primary">Create campaign</button>
      </form>
      <div class="stack">
        <h2 class="ruled">Or look around</h2>
        <p class="faint">
          The sample is a siege under way, with built and aged guns, gunsmiths, stores and a fight to finish.
        </p>
        <button disabled={submission.busy} onclick={() => submission.run('campaign.sample', {})}>
          Open the sample siege
        </button>
        <button onclick={() => runAction('file.import')}>Import a campaign file…</button>
        {#if campaigns.value?.length}
          <button onclick={() => runAction('campaign.switch')}>Your campaigns…</button>
        {/if}
      </div>
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    padding: 16px;
    overflow: auto;
    place-items: center;
  }

  .plate {
    width: 800px;
    padding: 26px 44px 34px;
  }

  h1,
  .prose {
    text-align: center;
  }

  h1 {
    font-size: 44px;
    font-weight: 400;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  .prose {
    font-style: italic;
  }

  figure {
    height: clamp(120px, 100vh - 480px, 230px);
    margin: 14px 0 20px;
  }

  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 40px;
  }
</style>
