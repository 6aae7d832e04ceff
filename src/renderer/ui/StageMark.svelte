<script lang="ts">
  import type { Stage } from '../../shared/terms';

  /** A lozenge that fills as the players learn more. */
  const { stage }: { stage: Stage } = $props();

  const FILLED: Record<Stage, string> = {
    unknown: '',
    seen: 'M6 4l2 2-2 2-2-2z',
    tried: 'M6 1v10L1 6z',
    known: 'M6 1l5 5-5 5-5-5z',
  };
</script>

<svg viewBox="0 0 12 12" width="11" height="11" aria-hidden="true">
  <path d="M6 1l5 5-5 5-5-5z" fill="none" stroke="currentColor" />
  <path d={FILLED[stage]} fill="currentColor" />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
