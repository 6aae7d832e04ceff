<script lang="ts">
  import type { Line } from '../../../shared/model/fight';
  import Icon from '../../ui/Icon.svelte';
  import Keys from '../../ui/Keys.svelte';

  /** The last day of a bombardment and its night: what to read aloud, beside the DM's figures. */
  const { lines, onopen }: { lines: Line[]; onopen: (entryId: string) => void } = $props();
  const [first] = $derived(lines);
</script>

<section aria-label="The day’s report" aria-live="polite">
  {#key first?.entryId}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long report must scroll by keyboard) -->
    <div class="scroll" role="log" aria-label="To read aloud" tabindex="0">
      <p class="prose">
        {#each lines as { entryId, when, text } (entryId)}<span class="caption">{when}</span> {`${text} `}{/each}
      </p>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll figures" role="log" aria-label="For the DM alone" tabindex="0">
      {#if first}
        <button class="quiet small" onclick={() => onopen(first.entryId)}>Dice<Keys keys="W" /></button>
      {/if}
      <span title="For the DM alone"><Icon name="secret" size={13} /></span>
      {lines.flatMap(({ secret }) => secret || []).join('\n')}
    </div>
  {/key}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
    gap: 18px;
    padding: 7px 20px 4px 26px;
  }

  .scroll {
    /* Whole rows, so that none is cut through. */
    max-height: round(clamp(80px, 34vh - 120px, 190px), 1lh);
    line-height: 20px;
  }

  .prose {
    font-size: 16.5px;
    line-height: inherit;
  }

  .caption {
    color: var(--brass);
    font-style: normal;
    line-height: 1;
  }

  .figures {
    font-size: 13px;
    line-height: 16px;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  button {
    float: right;
  }
</style>
