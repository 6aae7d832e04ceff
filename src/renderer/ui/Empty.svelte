<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `text` says what to do next, and the children are the buttons that do it. */
  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<div class="stack empty">
  <svg viewBox="0 0 120 12" width="120" aria-hidden="true">
    <path d="M0 6h48M72 6h48M60 1l5 5-5 5-5-5z" />
  </svg>
  <h2>{title}</h2>
  <p class="faint">{text}</p>
  <div class="row wrap">{@render children?.()}</div>
</div>

<style>
  .empty {
    align-items: center;
    max-width: 420px;
    margin: auto;
    padding: 32px 20px;
    text-align: center;
  }

  .row {
    justify-content: center;
  }

  svg {
    fill: none;
    stroke: var(--brass-bright);
  }
</style>
