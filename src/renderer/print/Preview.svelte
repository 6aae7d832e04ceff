<script lang="ts">
  import type { Preview } from '../../shared/contract/print';
  import { count, number } from '../../shared/format';
  import type { PrintSettings } from '../../shared/model/printing';
  import type { PaperPage } from '../paper/marks';
  import { pagesOf } from '../paper/pages';
  import Icon from '../ui/Icon.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Leaf from './Leaf.svelte';

  const { preview, settings }: { preview: Preview; settings: PrintSettings } = $props();

  const GAP = 16;
  /** Room for a scroll bar, so that its coming does not change the pages' size. */
  const GUTTER = 14;

  let pages = $state.raw<PaperPage[]>([]);
  let room = $state(0);
  const kind = $derived(preview.document.kind);
  let across = $derived(kind === 'sheet' ? 1 : 2);
  const width = $derived(Math.max(0, (room - GUTTER - GAP) / across - GAP));

  $effect(() => {
    let stale = false;
    void pagesOf({ document: preview.document, settings }).then((laid) => stale || (pages = laid));
    return () => (stale = true);
  });

  const summary = $derived.by(() => {
    const { shown, total } = preview;
    const noun = kind === 'cards' ? 'card' : 'gun';
    if (shown < total) return `The first ${number(shown)} of ${count(total, noun)}. All of them will print.`;
    return `${kind === 'cards' ? `${count(total, noun)} on ` : ''}${count(pages.length, 'page')}`;
  });
</script>

<div class="row bar">
  <p class="grow" role="status">{summary}</p>
  <span class="small faint">Print at 100%, not “fit to page”.</span>
  <Segmented
    label="View"
    bare
    options={[
      { value: 2, label: 'Two pages' },
      { value: 1, label: 'Full width' },
    ]}
    bind:value={across}
  />
</div>
{#if preview.leftOut}<p class="row bar small"><Icon name="secret" size={14} />{preview.leftOut}</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
<section
  class="scroll pages"
  aria-label="Preview"
  tabindex="0"
  bind:offsetWidth={room}
  style:gap="{GAP}px"
  style:padding-block="{GAP}px"
>
  {#each pages as page, index (index)}
    <Leaf {page} {width} lowInk={settings.lowInk} label="Page {index + 1}" />
  {/each}
</section>

<style>
  .bar {
    gap: 14px;
    padding: 6px 16px;
    border-bottom: 1px solid var(--line);
  }

  p.bar {
    gap: 6px;
    background: var(--brass-wash);
  }

  .pages {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    place-content: start center;
    background: var(--sunk);
    outline-offset: -2px;
  }
</style>
