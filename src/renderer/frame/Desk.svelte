<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { OpenCampaign } from '../../shared/contract/campaigns';
  import Adding from '../armory/Adding.svelte';
  import PassTime from '../stores/PassTime.svelte';
  import Resume from '../fights/Resume.svelte';
  import { onAction } from '../ui/actions.svelte';
  import Empty from '../ui/Empty.svelte';
  import { go, place, setOpenCampaignId } from '../ui/navigation.svelte';
  import Palette from './Palette.svelte';
  import Rail from './Rail.svelte';
  import { SCREEN_IDS, SCREENS } from './screens';

  const { campaign }: { campaign: OpenCampaign } = $props();
  setOpenCampaignId(untrack(() => campaign.id));

  for (const id of SCREEN_IDS) onAction(`go.${id}`, () => go(id));
  // The next campaign starts in its armory, not at one of this campaign's guns.
  $effect(() => () => go('armory', {}));

  let main = $state<HTMLElement>();
  // The next Tab then goes into the new screen, and not along the rail.
  $effect(() => {
    void place();
    void tick().then(() => main?.contains(document.activeElement) || main?.focus());
  });
</script>

<div class="desk">
  <Rail {campaign} />
  <main tabindex="-1" bind:this={main}>
    {#key place()}
      <svelte:boundary onerror={(error) => console.error(error)}>
        {#await SCREENS[place().screen].load() then { default: Screen }}<Screen to={place().to} />{/await}
        {#snippet failed(error, reset)}
          <Empty
            title="This screen stopped"
            text="Your campaign is safe. The cause is in logs/errors.log: {String(error)}"
          >
            <button onclick={reset}>Show it again</button>
          </Empty>
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
</div>

<Adding />
<PassTime />
<Palette />
<Resume />

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / 164px minmax(0, 1fr);
    overflow: hidden;
  }

  main {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }
</style>
