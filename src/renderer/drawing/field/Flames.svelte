<!-- Along the foot of its parent. -->
<svg viewBox="45 50 85 42" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#each [62, 112, 88] as x (x)}
    <path d="M{x} 92c-12-3-9-13-5-19c0 5 2 6 3 6c-1-8 1-14 6-19c-1 10 8 14 7 23c0 6-5 9-11 9z" />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: 40%;
    fill: color-mix(in srgb, #e08a2a 75%, var(--plate));
    stroke: var(--danger);
    stroke-width: 0.6;
  }
</style>
