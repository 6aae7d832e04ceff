<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { number, percent } from '../../shared/format';
  import { clamp } from '../../shared/units';
  import { DASHES, type Curve } from './chart';
  import './chart.css';
  import Hatching from './Hatching.svelte';

  interface Props {
    /** What it shows, for a screen reader. */
    label: string;
    /** The first is the subject, and is shaded. */
    curves: Curve[];
    /** What a step is: `Round`. */
    step: string;
    first?: number;
    /** The chance before the first step. */
    start?: number;
    steps: number;
    /** Points of the first curve to name. */
    marks?: { at: number; label: string }[];
    height?: number;
  }

  const { label, curves, step, first = 1, start = 0, steps, marks = [], height = 240 }: Props = $props();
  const id = $props.id();
  let measured = $state(0);
  let pointed = $state<number>();

  const wide = $derived(measured || 600);
  const [left, top] = [40, 10];
  const right = $derived(wide - 12);
  const foot = $derived(height - 36);
  const last = $derived(first + steps - 1);
  const x = $derived(scaleLinear([first - 1, last + Math.min(0.5, steps / 50)], [left, right]));
  const y = $derived(scaleLinear([0, 1], [foot, top]));
  const chanceAt = (at: number): number => curves[0]?.chances[at - first] ?? start;

  function stairs({ chances }: Curve): string {
    const rises = chances
      .slice(0, steps)
      .map((chance, index) => (chance === chances[index - 1] ? '' : `H${x(first + index)}V${y(chance).toFixed(2)}`));
    return `M${left} ${y(start)}${rises.join('')}H${right}`;
  }

  const named = $derived(
    pointed === undefined ? marks : [{ at: pointed, label: `${step} ${pointed}: ${percent(chanceAt(pointed))}` }],
  );
</script>

<div bind:clientWidth={measured}>
  <svg
    class="chart"
    viewBox="0 0 {wide} {height}"
    role="img"
    aria-label={label}
    onpointermove={({ offsetX }) => (pointed = clamp(Math.round(x.invert(offsetX)), first, last))}
    onpointerleave={() => (pointed = undefined)}
  >
    <defs><Hatching {id} /></defs>
    {#each [0, 0.25, 0.5, 0.75, 1] as chance (chance)}
      <path class="grid" d="M{left} {y(chance)}H{right}" />
      <text x={left - 7} y={y(chance) + 4} text-anchor="end">{percent(chance)}</text>
    {/each}
    {#if curves[0]}<path d="{stairs(curves[0])}V{foot}H{left}Z" fill="url(#{id})" opacity="0.6" />{/if}
    <path class="line" d="M{left} {top}V{foot}H{right}" />
    {#each x.ticks(Math.floor(wide / 70)).filter((tick) => Number.isInteger(tick) && tick >= first) as tick (tick)}
      <path class="line" d="M{x(tick)} {foot}v4" />
      <text x={x(tick)} y={foot + 17} text-anchor="middle">{number(tick)}</text>
    {/each}
    <text class="name" x={(left + right) / 2} y={height - 3} text-anchor="middle">{step}</text>
    {#each curves as curve (curve.label)}
      <path class="line" d={stairs(curve)} stroke-width={curve.line ? 1.2 : 2} stroke-dasharray={DASHES[curve.line]} />
    {/each}
    <!-- Before any label, so that no line strikes one through. -->
    {#each named as mark (mark.label)}
      <path class="line" d="M{x(mark.at)} {y(chanceAt(mark.at))}V{foot}" stroke-width="0.6" />
    {/each}
    {#each named as mark (mark.label)}
      {const across = $derived(x(mark.at))}
      {const down = $derived(y(chanceAt(mark.at)))}
      {const flipped = $derived(across > right - 150)}
      <circle cx={across} cy={down} r="3.5" />
      <text
        class="name mark"
        x={across + (flipped ? -9 : 9)}
        y={down > foot - 24 ? down - 9 : down + 17}
        text-anchor={flipped ? 'end' : 'start'}
      >
        {mark.label}
      </text>
    {/each}
  </svg>
</div>
