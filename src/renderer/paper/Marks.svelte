<script lang="ts">
  import { PAINTS, short, type Mark, type Paint } from './marks';

  const { marks, width, height }: { marks: Mark[]; width: number; height: number } = $props();

  const runs = $derived(marks.filter((mark) => 'text' in mark));
  // One path to a paint, since each element costs time in a job of hundreds of cards.
  const paths = $derived.by(() => {
    const joined: Partial<Record<Paint, string>> = {};
    for (const mark of marks) {
      if ('paint' in mark)
        joined[mark.paint] = `${joined[mark.paint] ?? ''}M${short(mark.x)} ${short(mark.y)}${mark.path}`;
    }
    return PAINTS.flatMap((paint) => (joined[paint] ? { paint, d: joined[paint] } : []));
  });
</script>

<svg class="marks" viewBox="0 0 {width} {height}" width="{width}pt" height="{height}pt">
  {#each paths as { paint, d } (paint)}<path class={paint} {d} />{/each}
  {#each runs as { x, y, text, style }, index (index)}
    <text x={short(x)} y={short(y)} font-size={style.size} class="in-{style.font} {style.ink ?? 'ink'}-ink">
      {text}
    </text>
  {/each}
</svg>
