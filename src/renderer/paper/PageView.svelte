<script lang="ts">
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import PlatformDrawing from '../drawing/PlatformDrawing.svelte';
  import type { Box, PaperPage, Placed } from './marks';
  import Marks from './Marks.svelte';
  import { paletteOf } from './palette';

  const { page, lowInk }: { page: PaperPage; lowInk: boolean } = $props();
  const palette = $derived(paletteOf(lowInk));

  // A transform is not snapped to whole pixels, as `left` and `top` are.
  const at = ({ x, y, width, height }: Box, degrees = 0): string =>
    `width:${width}pt;height:${height}pt;transform:translate(${x}pt,${y}pt)${degrees ? ` rotate(${degrees}deg)` : ''}`;

  /** The box that a face is laid out in, about the middle of its place. */
  function boxOf({ x, y, width, height, face }: Placed): Box {
    const shift = (height - width) / 2;
    return face.sideways ? { x: x - shift, y: y + shift, width: height, height: width } : { x, y, width, height };
  }
</script>

<div
  class="paper"
  style:width="{page.width}pt"
  style:height="{page.height}pt"
  style:color={palette.inks.ink}
  style:--plate={palette.plate}
>
  <Marks marks={page.marks} width={page.width} height={page.height} {palette} />
  {#each page.faces as placed, index (index)}
    {const { marks, drawing, elevation, family, sideways } = $derived(placed.face)}
    {const box = $derived(boxOf(placed))}
    <div class="placed" style={at(box, (placed.turned ? 180 : 0) - (sideways ? 90 : 0))}>
      <Marks {marks} width={box.width} height={box.height} palette={paletteOf(lowInk, family)} />
      {#if elevation}<PlatformDrawing look={elevation} {lowInk} />{/if}
      {#if drawing}
        <div class="placed" style={at(drawing)}>
          <GunDrawing look={drawing.look} scaleBar={drawing.scaleBar} {lowInk} />
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .paper {
    position: relative;
    contain: strict;
    background: white;
    color-scheme: light;
    font-variant-numeric: normal;
    forced-color-adjust: none;
  }

  .placed {
    position: absolute;
    top: 0;
    left: 0;
  }
</style>
