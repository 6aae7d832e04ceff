<script lang="ts">
  import { DASHES } from './chart';

  /** A curve's dashes, for a key. */
  const { line }: { line: number } = $props();
</script>

<svg width="30" height="8" aria-hidden="true" style:flex="none">
  <path d="M0 4h30" stroke="currentColor" stroke-width={line ? 1.3 : 2} stroke-dasharray={DASHES[line]} />
</svg>
