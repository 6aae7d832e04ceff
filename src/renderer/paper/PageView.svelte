<script lang="ts">
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import type { Box, Page } from './marks';
  import Marks from './Marks.svelte';
  import './paper.css';

  const { page, lowInk }: { page: Page; lowInk: boolean } = $props();

  // A transform is not snapped to whole pixels, as `left` and `top` are.
  const at = ({ x, y, width, height }: Box, turned = false): string =>
    `width:${width}pt;height:${height}pt;transform:translate(${x}pt,${y}pt)${turned ? ' rotate(180deg)' : ''}`;
</script>

<div class={['paper', { 'low-ink': lowInk }]} style:width="{page.width}pt" style:height="{page.height}pt">
  <Marks {...page} />
  {#each page.faces as placed, index (index)}
    {const { marks, drawing, family } = $derived(placed.face)}
    <div class="placed {family}" style={at(placed, placed.turned)}>
      <Marks {marks} width={placed.width} height={placed.height} />
      {#if drawing}
        <div class="placed" style={at(drawing)}>
          <GunDrawing look={drawing.look} scaleBar={drawing.scaleBar} {lowInk} />
        </div>
      {/if}
    </div>
  {/each}
</div>
