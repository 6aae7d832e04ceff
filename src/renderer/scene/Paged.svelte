<script lang="ts">
  import { pagesOf, readingMs } from './pages';

  /** A text of any length, whose pages turn by themselves and then begin again, unless it is `held`. */
  const { text, held }: { text: string; held: boolean } = $props();
  // Through its own derived, so that a new scene with the same text keeps its page.
  const whole = $derived(text);
  const pages = $derived(pagesOf(whole));
  let open = $derived({ pages, at: 0 });
  const page = $derived(open.pages[open.at] ?? '');

  $effect(() => {
    if (held || pages.length < 2) return;
    const next = { pages, at: (open.at + 1) % pages.length };
    const timer = setTimeout(() => (open = next), readingMs(page));
    return () => clearTimeout(timer);
  });
</script>

{page}
{#if pages.length > 1}<small>{open.at + 1} of {pages.length}</small>{/if}

<style>
  small {
    margin-left: 0.4em;
    color: var(--brass);
    font: 600 0.7em var(--sans);
    white-space: nowrap;
  }
</style>
