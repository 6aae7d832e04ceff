<script lang="ts">
  import { list } from '../../../shared/format';

  /** For each round from this one, whether the gun would fire in it. */
  const { timeline, round, held }: { timeline: boolean[]; round: number; held: boolean } = $props();
  const PITCH = 10;

  const firing = $derived(timeline.flatMap((fires, ahead) => (fires ? ahead : [])));
  const label = $derived(
    firing.length > 0 ? `Ready in rounds ${list(firing.map((ahead) => String(round + ahead)))}` : 'Not ready soon',
  );
  // Dots are the round ends of empty strokes. An element to each would be most of the table's layout.
  const dots = (places: number[]): string => places.map((ahead) => `M${(ahead + 0.5) * PITCH} 5.5h0`).join('');
</script>

<svg width={timeline.length * PITCH} height="11" class={{ held }} role="img" aria-label={label}>
  <path class="idle" d={dots([...timeline.keys()])} />
  <path class="fires" d={dots(firing)} />
  <path class="now" d={dots(timeline[0] ? [0] : [])} />
</svg>

<style>
  svg {
    display: block;
    stroke-linecap: round;
  }

  .idle {
    stroke: var(--edge);
    stroke-width: 3;
  }

  .fires {
    stroke: var(--faint);
    stroke-width: 7;
  }

  .now {
    stroke: var(--brass-bright);
    stroke-width: 9;
  }

  .held {
    opacity: 0.4;
  }
</style>
