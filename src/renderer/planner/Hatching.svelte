<script lang="ts">
  /** An engraver's shading, for an SVG's `fill`. */
  const { id }: { id: string } = $props();
</script>

<pattern {id} width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M2 0v4" stroke="var(--brass-bright)" stroke-width="0.7" />
</pattern>
