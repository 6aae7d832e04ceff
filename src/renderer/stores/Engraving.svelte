<script lang="ts">
  /** `full` is whether there is any to show: an empty one is drawn in a fainter line. */
  const { of, size = 96, full = true }: { of: 'keg' | 'chest'; size?: number; full?: boolean } = $props();
</script>

<svg viewBox="0 0 100 100" width={size} height={size} class={{ empty: !full }} aria-hidden="true">
  {#if of === 'keg'}
    <path class="fine" d="M6 92h88M22 95h60M38 98h30" />
    <path class="wood" d="M26 14C14 36 14 66 26 87c10 7 38 7 48 0 12-21 12-51 0-73z" />
    <path class="fine" d="M33 19c-8 22-8 49 0 71M44 21c-3 22-3 49 0 71M56 21c3 22 3 49 0 71M67 19c8 22 8 49 0 71" />
    <path
      class="fine"
      d="M70 20c9 21 9 47 0 69M72 18c10 22 10 48 0 70M75 42l7-3M76 47l6-3M76 52l7-3M76 57l7-3M76 62l6-3"
    />
    <path
      class="metal"
      d="M22 23c12 9 44 9 56 0l2 6c-13 10-47 10-60 0zM19.5 70c13 10 48 10 61 0l-2 6c-12 10-45 10-57 0z"
    />
    <ellipse class="wood" cx="50" cy="14" rx="24" ry="7" />
    <ellipse class="fine" cx="50" cy="14.5" rx="20" ry="4.7" />
    <path class="fine" d="M38 11l5 8M50 10l5 9M61 11l3 7" />
    <path class="metal" d="M45 50h10v7c0 3-3 5-5 6-2-1-5-3-5-6z" />
  {:else}
    <path class="fine" d="M2 88h96M14 91h74M34 94h38" />
    <path class="wood" d="M10 50c0-16 7-26 18-26h44c11 0 18 10 18 26v37H10z" />
    <path
      class="fine"
      d="M16 31h68M11 40h78M10 63h80M10 75h80M80 56l9-4M80 61l9-4M80 68l9-4M80 73l9-4M80 80l9-4M80 85l9-4"
    />
    <path
      class="metal"
      d="M10 48h80v5H10zM22 50c0-14 3-23 8-26h6c-5 3-7 12-7 26v37h-7zM78 50c0-14-3-23-8-26h-6c5 3 7 12 7 26v37h7z"
    />
    <path class="metal" d="M43 44h14v15c0 4-4 7-7 8-3-1-7-4-7-8z" />
    <path
      d="M50 55v6M50 52a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM25.5 60h.1M25.5 70h.1M25.5 80h.1M74.5 60h.1M74.5 70h.1M74.5 80h.1"
    />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.1;
  }

  .empty {
    opacity: 0.35;
  }

  .fine {
    stroke-width: 0.45;
  }

  .wood {
    fill: var(--plate);
  }

  .metal {
    fill: var(--brass-wash);
    stroke-width: 0.8;
  }
</style>
