<script lang="ts">
  import { coin } from '../../shared/format';
  import type { Term } from '../../shared/totals';
  import { query } from '../ui/client.svelte';
  import Explained from '../ui/Explained.svelte';

  /** What an action will cost, beside what there is to pay with. */
  const { cp, terms }: { cp: number | undefined; terms?: Term[] } = $props();
  const campaign = query('campaign.current', () => ({}), ['singles']);
  const treasuryCp = $derived(campaign.value?.treasuryCp);
</script>

<div class="row line">
  <span class="caption">Cost</span>
  <output class="serif grow" aria-label="Cost">
    {#if cp === undefined}–{:else}<Explained label="Cost" text={coin(cp)} {terms} />{/if}
  </output>
  {#if treasuryCp === null}
    <span class="small faint">Gold is not tracked, so nothing is paid.</span>
  {:else if treasuryCp !== undefined}
    <span class={['small', cp && cp > treasuryCp ? 'danger' : 'faint']}>The treasury holds {coin(treasuryCp)}</span>
  {/if}
</div>

<style>
  .line {
    align-items: baseline;
    gap: 10px;
    padding-top: 8px;
    border-top: 3px double var(--line);
  }

  output {
    font-size: 20px;
    font-weight: 600;
  }
</style>
