<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { DamageOdds } from '../../shared/contract/planner';
  import { number, percent } from '../../shared/format';
  import './chart.css';
  import Hatching from './Hatching.svelte';

  const { label, bars, height }: { label: string; bars: DamageOdds['bars']; height: number } = $props();
  const id = $props.id();
  let measured = $state(0);

  const width = $derived(measured || 320);
  const [left, top] = [40, 10];
  const right = $derived(width - 8);
  const foot = $derived(height - 36);
  const x = $derived(scaleLinear([(bars[0]?.least ?? 0) - 0.8, (bars.at(-1)?.most ?? 0) + 0.8], [left, right]));
  const y = $derived(scaleLinear([0, Math.max(...bars.map(({ chance }) => chance))], [foot, top]).nice(4));
</script>

<div bind:clientWidth={measured}>
  <svg class="chart" viewBox="0 0 {width} {height}" role="img" aria-label={label}>
    <defs><Hatching {id} /></defs>
    {#each y.ticks(4) as chance (chance)}
      <path class="grid" d="M{left} {y(chance)}H{right}" />
      <text x={left - 7} y={y(chance) + 4} text-anchor="end">{percent(chance)}</text>
    {/each}
    {#each bars as { least, most, chance } (least)}
      <path class="bar" d="M{x(least - 0.38)} {foot}V{y(chance)}H{x(most + 0.38)}V{foot}" fill="url(#{id})" />
    {/each}
    <path class="line" d="M{left} {top}V{foot}H{right}" />
    {#each x.ticks(7).filter(Number.isInteger) as tick (tick)}
      <path class="line" d="M{x(tick)} {foot}v4" />
      <text x={x(tick)} y={foot + 17} text-anchor="middle">{number(tick)}</text>
    {/each}
    <text class="name" x={(left + right) / 2} y={height - 3} text-anchor="middle">Hit points</text>
  </svg>
</div>
