<script lang="ts">
  import { pathsOf, short, type PageMark } from './marks';
  import type { Palette } from './palette';
  import { cssFont } from './type';

  const { marks, width, height, palette }: { marks: PageMark[]; width: number; height: number; palette: Palette } =
    $props();
</script>

<svg viewBox="0 0 {width} {height}" width="{width}pt" height="{height}pt" role="presentation">
  {#each pathsOf(marks, palette) as { d, fill = 'none', stroke, weight }, index (index)}
    <path {d} {fill} {stroke} stroke-width={weight} />
  {/each}
  {#each marks.filter((mark) => 'text' in mark) as { x, y, text, style }, index (index)}
    <text
      x={short(x)}
      y={short(y)}
      fill={palette.inks[style.ink ?? 'ink']}
      style:font={cssFont(style.font, style.size)}
    >
      {text}
    </text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
  }

  text {
    /* A ligature would come out of a PDF as one odd letter. */
    font-variant-ligatures: none !important;
    text-rendering: geometricPrecision;
    white-space: pre;
  }
</style>
