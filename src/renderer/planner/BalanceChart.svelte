<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { BalanceRow } from '../../shared/contract/planner';
  import { FAMILY } from '../../shared/labels';
  import type { Measure } from './chart';
  import './chart.css';
  import Hatching from './Hatching.svelte';

  const { rows, measures }: { rows: BalanceRow[]; measures: Measure<BalanceRow>[] } = $props();
  const id = $props.id();
  const GROUP = { ...FAMILY, yardstick: 'For comparison', draft: 'This pattern' };
  const [HEAD, LINE, NAMES, FIGURE, LONGEST_NAME] = [14, 17, 142, 50, 24];
  let measured = $state(0);

  const width = $derived(measured || 900);
  const span = $derived((width - NAMES) / measures.length);
  const placed = $derived.by(() => {
    let y = HEAD;
    return rows.map((row, index) => {
      const opens = row.group !== rows[index - 1]?.group;
      y += opens ? LINE * (index ? 2.4 : 2) : LINE;
      return { row, y, opens };
    });
  });
  const height = $derived((placed.at(-1)?.y ?? 0) + 8);
  /** The first yardstick with a price is the one that guns replace, so its line runs down every column. */
  const standard = $derived(rows.find(({ group, priceCp }) => group === 'yardstick' && priceCp !== null));
  const shortened = (name: string): string =>
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
</script>

<div bind:clientWidth={measured}>
  <svg
    class="chart"
    viewBox="0 0 {width} {height + 20}"
    role="img"
    aria-label="Bars of {measures.map(({ label }) => label.toLowerCase()).join('; ')}, for each gun and yardstick"
  >
    <defs><Hatching {id} /></defs>
    {#each placed as { row, y, opens } (row.id)}
      {#if opens}<text class="name" x="0" y={y - LINE}>{GROUP[row.group]}</text>{/if}
      <text class={['ink', { strong: row.group === 'draft' }]} x={NAMES - 8} {y} text-anchor="end">
        {shortened(row.name)}
      </text>
    {/each}
    {#each measures as { label, of, text }, column (label)}
      {const left = $derived(NAMES + column * span)}
      {const x = $derived(
        scaleLinear([0, Math.max(...rows.map((row) => of(row) ?? 0)) || 1], [left, left + span - FIGURE]),
      )}
      <text class="name" x={left} y={HEAD}>{label}</text>
      {#if standard}<path class="line" d="M{x(of(standard) ?? 0)} {HEAD + 8}V{height}" stroke-dasharray="1 3" />{/if}
      {#each placed as { row, y } (row.id)}
        {const value = $derived(of(row))}
        {#if value}
          <path
            class="bar"
            d="M{left} {y - 9}H{x(value)}v10H{left}"
            fill={{ yardstick: 'currentColor', draft: 'var(--brass-bright)' }[row.group as string] ?? `url(#${id})`}
          />
        {/if}
        <text class="mark" x={x(value ?? 0) + 5} {y}>{value === null ? '–' : text(value)}</text>
      {/each}
      <path class="line" d="M{left} {HEAD + 8}V{height}" />
    {/each}
    {#if standard}
      <text x={NAMES} y={height + 16}>The dotted line is the {standard.name.toLowerCase()}’s.</text>
    {/if}
  </svg>
</div>

<style>
  .chart .ink {
    fill: currentColor;
    font-size: 12.5px;
  }

  .strong {
    font-weight: 600;
  }
</style>
