<script lang="ts">
  import type { GunLook } from '../../shared/look';
  import { engrave, LABEL_SIZE, thumbShare, type Detail } from '../../shared/engraving/engrave';
  import InkedPaths from './InkedPaths.svelte';
  import { inked, inUnits } from '../../shared/engraving/inking';

  interface Props {
    look: GunLook;
    detail?: Detail;
    /** In pixels. Without them it fills its box. */
    width?: number;
    height?: number;
    scaleBar?: boolean;
    /** Leaves out the washes. */
    lowInk?: boolean;
    /** Stands on the foot of its box, not in the middle. */
    grounded?: boolean;
    /** What a screen reader says. Without it the drawing is decoration. */
    label?: string;
  }

  const { look, detail = 'full', width, height, scaleBar = false, lowInk = false, grounded, label }: Props = $props();

  // Every reply brings a new object. As text it compares equal, so only a gun that has changed is drawn again.
  const text = $derived(JSON.stringify(look));
  const steady = $derived(JSON.parse(text) as GunLook);
  const plate = $derived(engrave(steady, detail, scaleBar));
  // Cannon differ in little but size, so in a list they are drawn by it.
  const share = $derived(detail === 'thumb' && !grounded ? thumbShare(steady) : 1);
  const bar = $derived(plate.scaleBar);
  const paths = $derived(inked(plate, steady, detail === 'thumb', lowInk));
</script>

<span
  class="drawing"
  style:width={width && `${width}px`}
  style:height={height && `${height}px`}
  style:aspect-ratio="{plate.viewBox[2]} / {plate.viewBox[3]}"
>
  <svg
    style:scale={share}
    viewBox={plate.viewBox.join(' ')}
    preserveAspectRatio={grounded ? 'xMidYMax' : undefined}
    role={label ? 'img' : undefined}
    aria-label={label}
    aria-hidden={label ? undefined : true}
  >
    <InkedPaths {paths} />
    {#if bar}
      <g fill="currentColor" font-size={inUnits(plate, LABEL_SIZE)}>
        <text x={bar.labelX} y={bar.baseline}>{bar.label}</text>
      </g>
    {/if}
  </svg>
</span>

<style>
  .drawing {
    display: block;
    width: 100%;
    height: 100%;
    margin-inline: auto;
    container-type: size;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  text {
    font-family: Alegreya, Georgia, serif;
  }

  /* The label is sized for a card, and would shout if it grew with the drawing. */
  @container (min-width: 300px) and (min-height: 140px) {
    text {
      font-size: 0.7em;
    }
  }

  @container (min-width: 400px) and (min-height: 160px) {
    text {
      font-size: 0.56em;
    }
  }

  @container (min-width: 580px) and (min-height: 260px) {
    text {
      font-size: 0.42em;
    }
  }
</style>
