<script lang="ts">
  import type { PaperPage } from '../paper/marks';
  import PageView from '../paper/PageView.svelte';

  /** One page of the preview, `width` pixels wide. It is drawn only while it is in sight or near it. */
  const { page, width, lowInk, label }: { page: PaperPage; width: number; lowInk: boolean; label: string } = $props();

  const PIXELS_A_POINT = 96 / 72;
  let near = $state(false);

  function watch(leaf: HTMLElement): () => void {
    const options = { root: leaf.parentElement, rootMargin: '50%' };
    const observer = new IntersectionObserver((seen) => (near = seen.at(-1)?.isIntersecting ?? false), options);
    observer.observe(leaf);
    return () => observer.disconnect();
  }
</script>

<div
  class="leaf"
  role="group"
  aria-label={label}
  style:width="{width}px"
  style:height="{(width * page.height) / page.width}px"
  {@attach watch}
>
  {#if near}
    <div class="scaled" style:scale={width / page.width / PIXELS_A_POINT}><PageView {page} {lowInk} /></div>
  {/if}
</div>

<style>
  .leaf {
    overflow: clip;
    background: white;
    box-shadow: 0 1px 5px #0005;
  }

  .scaled {
    transform-origin: 0 0;
  }
</style>
