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
  /* It stays in sight under a long list, reaching over the dialog's padding. */
  .line {
    position: sticky;
    bottom: -18px;
    align-items: baseline;
    gap: 10px;
    margin-bottom: -18px;
    padding: 8px 0 16px;
    background: var(--paper);
    border-top: 3px double var(--line);
  }

  output {
    font-size: 20px;
    font-weight: 600;
  }
</style>
