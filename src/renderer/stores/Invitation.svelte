<script lang="ts">
  import type { StoresView } from '../../shared/contract/stores';
  import { act } from '../ui/client.svelte';
  import { go } from '../ui/navigation.svelte';
  import Engraving from './Engraving.svelte';

  const { view }: { view: StoresView } = $props();

  const books = $derived([
    {
      rule: view.tracking.supplies,
      picture: 'keg' as const,
      tab: 'powder',
      title: 'The magazine',
      text: 'Every shot takes its powder and ball, and each gun shows how many it has left. Powder can run short, get damp and spoil on the road.',
      start: 'Start tracking powder and shot',
    },
    {
      rule: view.tracking.gold,
      picture: 'chest' as const,
      tab: 'treasury',
      title: 'The treasury',
      text: 'Guns, powder, repairs and wages are paid from one purse, with a line in the ledger for each. Too little gold warns you, and never stops you.',
      start: 'Start tracking gold',
    },
  ]);
</script>

<div class="invitation stack">
  <h2>Keep only the books you want</h2>
  <p class="prose faint">Guns fire perfectly well without either. You can start, or stop, at any time.</p>
  <div class="pair">
    {#each books as { rule, picture, tab, title, text, start } (rule.key)}
      <section class="plate stack">
        <Engraving of={picture} size={140} />
        <h3>{title}</h3>
        <p class="grow">{text}</p>
        {#if rule.value}
          <button onclick={() => go('stores', { tab })}>Open {title.toLowerCase()}</button>
        {:else}
          <button class="primary" onclick={() => act('rules.set', { key: rule.key, value: true })}>{start}</button>
        {/if}
      </section>
    {/each}
  </div>
</div>

<style>
  .invitation {
    gap: 6px;
    max-width: 760px;
    margin: auto;
    text-align: center;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 24px;
    margin-top: 18px;
  }

  section {
    align-items: center;
    padding: 26px 32px 30px;
  }
</style>
