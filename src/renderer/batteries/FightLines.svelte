<script lang="ts">
  import type { Line } from '../../shared/model/fight';
  import Keys from '../ui/Keys.svelte';
  import Aloud from './Aloud.svelte';

  const { lines, onopen }: { lines: Line[]; onopen: (entryId: string) => void } = $props();
  const [latest, ...earlier] = $derived(lines.toReversed());
</script>

<section class="scroll" aria-label="To read aloud">
  <div aria-live="polite" class="latest">
    {#if latest}
      <div class="row">
        <span class="caption ruled grow">Round {latest.round}{latest.text ? ', to read aloud' : ''}</span>
        <button class="quiet small" onclick={() => onopen(latest.entryId)}>Dice<Keys keys="W" /></button>
      </div>
      <Aloud text={latest.text} secret={latest.secret} grave={latest.grave} />
    {:else}
      <p class="prose">The guns are laid, and the crews look to you.</p>
      <dl class="small faint">
        <dt><kbd>F</kbd></dt>
        <dd>fires every ready gun, and <kbd>E</kbd> ends the round.</dd>
        <dt><kbd>↑</kbd> <kbd>↓</kbd></dt>
        <dd>choose a gun, and <kbd>Enter</kbd> fires it alone.</dd>
        <dt><kbd>0</kbd>–<kbd>9</kbd></dt>
        <dd>type a die that was rolled for it, and <kbd>Space</kbd> goes to the next.</dd>
        <dt><kbd>W</kbd></dt>
        <dd>opens the last volley’s dice, to see or change them.</dd>
      </dl>
    {/if}
  </div>
  {#each earlier as line (line.entryId)}
    <button class="quiet earlier" onclick={() => onopen(line.entryId)}>
      <span class="small">{line.round}</span><span class="ellipsis serif">{line.text || line.secret}</span>
    </button>
  {/each}
</section>

<style>
  .latest {
    margin-bottom: 8px;
  }

  .latest :global(.prose) {
    font-size: 18px;
    line-height: 1.25;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 5px 8px;
    margin-top: 12px;
  }

  dt {
    text-align: right;
  }

  button.earlier {
    display: flex;
    justify-content: start;
    width: 100%;
    min-height: 24px;
    padding: 0;
    color: var(--faint);
  }

  .earlier .small {
    flex: none;
    min-width: 18px;
    text-align: left;
  }
</style>
