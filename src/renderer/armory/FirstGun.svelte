<script lang="ts">
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { runAction } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import { go } from '../ui/navigation.svelte';
  import { addGuns } from './view.svelte';

  const FIRST_THINGS = [
    { title: 'Make a gun', text: 'Choose from pistol to bombard.', drawn: 'arquebus', run: () => addGuns() },
    { title: 'Start a fight', text: 'Name the enemy in one line.', drawn: 'saker', run: () => go('fights') },
    { title: 'Print a card', text: 'A handout of any gun.', drawn: 'dragon', run: () => addGuns('dragon', 'print') },
  ];
  const patterns = query('patterns.list', () => ({}), ['patterns']);
</script>

<div class="first scroll">
  <Empty title="No guns yet" text="Begin with any of these.">
    <div class="things">
      {#each FIRST_THINGS as { title, text, drawn, run } (title)}
        {const look = $derived(patterns.value?.find(({ id }) => id === drawn)?.look)}
        <button class="thing" onclick={run}>
          <span class={['drawing', { card: drawn === 'dragon' }]}>
            {#if look}<GunDrawing {look} />{/if}
          </span>
          <span class="serif">{title}</span>
          <span class="small faint">{text}</span>
        </button>
      {/each}
    </div>
    <button class="quiet" onclick={() => go('workshop', { tab: 'build' })}>Build your own</button>
    <button class="quiet" onclick={() => runAction('file.import')}>Import a spreadsheet…</button>
  </Empty>
</div>

<style>
  .first {
    display: flex;
    flex: 1;
  }

  .first > :global(div.empty) {
    width: 100%;
    max-width: 900px;
  }

  .things {
    display: flex;
    justify-content: center;
    gap: 16px;
    width: 100%;
    margin: 10px 0 16px;
  }

  .thing {
    width: 260px;
    min-width: 0;
    flex-direction: column;
    gap: 2px;
    padding: 20px 20px 16px;
    border-radius: 0;
    box-shadow:
      inset 0 0 0 4px var(--plate),
      inset 0 0 0 5px var(--line);
  }

  .serif {
    font-size: 20px;
  }

  .drawing {
    width: 100%;
    height: 130px;
    margin-bottom: 8px;
  }

  /* A card, with its picture above lines of text. */
  .card {
    width: 94px;
    padding: 6px 6px 66px;
    border: 3px double var(--edge);
    border-radius: 5px;
    background: repeating-linear-gradient(var(--line) 0 1px, transparent 1px 9px) 50% 86% / 72px 46px no-repeat;
    rotate: -4deg;
  }
</style>
