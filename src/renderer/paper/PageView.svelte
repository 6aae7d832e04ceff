<script lang="ts">
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import type { Box, PaperPage } from './marks';
  import Marks from './Marks.svelte';
  import { paletteOf } from './palette';

  const { page, lowInk }: { page: PaperPage; lowInk: boolean } = $props();
  const palette = $derived(paletteOf(lowInk));

  // A transform is not snapped to whole pixels, as `left` and `top` are.
  const at = ({ x, y, width, height }: Box, turned = false): string =>
    `width:${width}pt;height:${height}pt;transform:translate(${x}pt,${y}pt)${turned ? ' rotate(180deg)' : ''}`;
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
    {const { marks, drawing, family } = $derived(placed.face)}
    <div class="placed" style={at(placed, placed.turned)}>
      <Marks {marks} width={placed.width} height={placed.height} palette={paletteOf(lowInk, family)} />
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
