<script lang="ts">
  import type { Arm, Likeness } from '../../../shared/likeness';
  import { figureOf } from './figures';
  import { RANK_PITCH, TALL } from './layout';

  interface Props {
    likeness: Likeness;
    arm: Arm;
    foe: boolean;
    /** How many to draw, and how many of those on their feet. The foremost fall first. */
    drawn: number;
    standing: number;
  }

  /** A rank of like figures, facing right. */
  const { likeness, arm, foe, drawn, standing }: Props = $props();
  const id = $props.id();
  const figure = $derived(figureOf(likeness, arm));
  const width = $derived(figure.back + figure.front + (drawn - 1) * RANK_PITCH);
</script>

<svg viewBox="{-figure.back} {-TALL} {width} {TALL}" preserveAspectRatio="xMidYMax" class={{ foe }} aria-hidden="true">
  <defs>
    {#each figure.bodies as { parts }, body (body)}
      <g id="{id}-{body}">
        {#each parts as [wash, d], index (index)}<path class={wash} {d} />{/each}
      </g>
    {/each}
  </defs>
  {#each { length: drawn }, rank (rank)}
    {const down = $derived(rank >= standing)}
    {const heaped = $derived(down ? (rank % 2) * 4 : 0)}
    {#each figure.bodies as poses, body (body)}
      {const { x, y, turn, wide, high } = $derived(down ? poses.down : poses.up)}
      <use
        href="#{id}-{body}"
        class={{ down }}
        style:transform="translate({rank * RANK_PITCH + x}px, {y - heaped}px) rotate({turn}deg) scale({wide}, {high})"
      />
    {/each}
  {/each}
</svg>

<style>
  svg {
    --coat: #4f7396;
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.85;
  }

  .foe {
    --coat: #9a5a3c;
  }

  use {
    transition: 0.4s ease-in;
  }

  .down {
    opacity: 0.55;
  }

  path {
    fill: color-mix(in srgb, var(--wash) var(--depth, 42%), var(--plate));
  }

  .coat {
    --wash: var(--coat);
    --depth: 56%;
  }

  .skin {
    --wash: #d9a273;
  }

  .hide {
    --wash: #6f8a45;
  }

  .leather {
    --wash: #6e4a25;
  }

  .wood {
    --wash: #a8703a;
  }

  .iron {
    --wash: #7c858c;
  }

  .brass {
    --wash: #dfa912;
    --depth: 65%;
  }

  .pale {
    --wash: #e6dcc3;
  }

  .dark {
    fill: light-dark(#54473a, #0d0b09);
  }

  .line,
  .hair {
    fill: none;
  }

  .hair {
    stroke-width: 0.45;
  }
</style>
