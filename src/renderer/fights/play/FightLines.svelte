<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Line } from '../../../shared/model/fight';
  import Keys from '../../ui/Keys.svelte';
  import Aloud from '../shots/Aloud.svelte';

  interface Props {
    lines: Line[];
    onopen: (entryId: string) => void;
    /** What is due now, above the earlier lines. */
    children: Snippet;
  }

  const { lines, onopen, children }: Props = $props();
  const [latest, ...earlier] = $derived(lines.toReversed());
</script>

<section aria-label="To read aloud">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long line must scroll by keyboard) -->
  <div aria-live="polite" class="latest scroll" role="log" aria-label="The latest line" tabindex="0">
    {#if latest}
      <div class="row told">
        <span class="caption" title={latest.text ? 'To read aloud' : undefined}>
          {latest.when ?? `Round ${latest.round}`}
        </span>
        <div class="grow"><Aloud text={latest.text} secret={latest.secret} grave={latest.grave} /></div>
      </div>
    {:else}
      <dl class="small faint">
        <dt><kbd>F</kbd></dt>
        <dd>fires all who are ready, and <kbd>E</kbd> ends the round.</dd>
        <dt><kbd>↑</kbd> <kbd>↓</kbd></dt>
        <dd>choose a row. Type the dice rolled for it, and <kbd>Enter</kbd> fires it alone.</dd>
        <dt><kbd>X</kbd></dt>
        <dd>takes a sword’s or a spell’s damage, as does a click on hit points. A minus heals.</dd>
      </dl>
    {/if}
  </div>
  <div class="aside">
    <div class="row">
      <span class="caption ruled grow">{earlier.length ? 'Earlier' : ''}</span>
      {@render children()}
      {#if latest}<button class="quiet small" onclick={() => onopen(latest.entryId)}>Dice<Keys keys="W" /></button>{/if}
    </div>
    <div class="scroll">
      {#each earlier as line (line.entryId)}
        <button class="quiet earlier" onclick={() => onopen(line.entryId)}>
          <span class="small">{line.when ?? line.round}</span><span class="ellipsis serif">
            {line.text || line.secret}
          </span>
        </button>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(246px, 27%, 420px);
    gap: 18px;
    min-height: clamp(76px, 28vh - 98px, 150px);
    max-height: 30vh;
    padding: 7px 20px 2px 26px;
    contain: content;
  }

  /* Both sizes of letter stand on one ruling, and only whole rows of it are shown. */
  .latest {
    max-height: round(down, 100%, 1lh);
    line-height: 21px;
  }

  /* The strip grows for what is read aloud. The rest of the DM's figures, and earlier lines, scroll. */
  .latest :global(.figures) {
    height: 1lh;
    margin-top: 0;
  }

  .latest :global(.prose) {
    font-size: 17.5px;
    line-height: inherit;
  }

  @media (height < 680px) {
    .latest {
      line-height: 16.5px;
    }

    .latest :global(.prose) {
      font-size: 15px;
    }
  }

  .told {
    align-items: baseline;
    gap: 12px;
  }

  .aside {
    display: flex;
    flex-direction: column;
    min-height: 0;
    contain: size;
  }

  .caption {
    white-space: nowrap;
  }

  .caption:empty::after {
    display: none;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 8px;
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
    min-width: 14px;
    text-align: left;
  }
</style>
