<script lang="ts">
  import type { GunLook } from '../../shared/look';
  import { engrave, LABEL_SIZE, type Detail } from './engrave';
  import { PLATE, tarnishOf, washOf } from './washes';

  interface Props {
    look: GunLook;
    detail?: Detail;
    scaleBar?: boolean;
    /** Leaves out the washes. */
    lowInk?: boolean;
    /** What a screen reader says. Without it the drawing is decoration. */
    label?: string;
  }

  const { look, detail = 'full', scaleBar = false, lowInk = false, label }: Props = $props();

  const plate = $derived(engrave(look, detail, scaleBar));
  const bar = $derived(plate.scaleBar);
  const thumb = $derived(detail === 'thumb');
  const weight = (units: number): number => Math.round(units * plate.unit * 10) / 10;
</script>

<span class="drawing" style:aspect-ratio="{plate.viewBox[2]} / {plate.viewBox[3]}">
  <svg
    viewBox={plate.viewBox.join(' ')}
    role={label ? 'img' : undefined}
    aria-label={label}
    aria-hidden={label ? undefined : true}
    fill="none"
    stroke="currentColor"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    {#each plate.layers as layer, index (index)}
      {#if layer.body}
        <path
          d={layer.body}
          fill-rule="evenodd"
          stroke-width={weight(thumb ? 10 : layer.bold ? 2.5 : 1.7)}
          style:fill={lowInk ? PLATE : washOf(layer.stuff, look, thumb)}
        />
      {/if}
      {#if layer.gleam && !lowInk}<path d={layer.gleam} style:fill={PLATE} fill-opacity="0.75" stroke="none" />{/if}
      {#if layer.stain && !lowInk}<path d={layer.stain} fill={tarnishOf(look)} fill-opacity="0.26" stroke="none" />{/if}
      {#if layer.hair}<path d={layer.hair} stroke-width={weight(1.1)} />{/if}
      {#if layer.line}<path d={layer.line} stroke-width={weight(1.7)} />{/if}
      {#if layer.ink}<path d={layer.ink} fill="currentColor" stroke="none" />{/if}
    {/each}
    {#if bar}
      <path d={bar.outline} stroke-width={weight(1.3)} />
      <g fill="currentColor" stroke="none" font-size={weight(LABEL_SIZE)}>
        <path d={bar.chequers} />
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
  @container (min-width: 330px) and (min-height: 170px) {
    text {
      font-size: 0.74em;
    }
  }

  @container (min-width: 500px) and (min-height: 250px) {
    text {
      font-size: 0.54em;
    }
  }
</style>
