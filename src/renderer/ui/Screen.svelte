<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Beside the title: tabs, or a line of totals. */
    beside?: Snippet;
    /** At the right. */
    actions?: Snippet;
    /** A column that fills the rest; its parts scroll, the screen does not. */
    children: Snippet;
  }

  const { title, beside, actions, children }: Props = $props();
</script>

<header class="row">
  <h1 class="ellipsis">{title}</h1>
  <div class="grow row">{@render beside?.()}</div>
  <div class="row actions">{@render actions?.()}</div>
</header>
{@render children()}

<style>
  header {
    flex: none;
    gap: clamp(12px, 10vw - 90px, 22px);
    height: 52px;
    padding: 0 20px;
    border-bottom: 3px double var(--line);
  }

  h1 {
    max-width: 40%;
    line-height: 1.4;
  }

  .actions {
    flex: none;
  }
</style>
