<script lang="ts" module>
  import type { Band } from '../../../shared/terms';

  /** Who is aiming at whom, by id. `across` picks a part of a stronghold, from 0 at its left to 1. */
  export type Aim = [from: string, to: string, across?: number];

  /** A gun's range bands, in yards from `at`. */
  export interface Reach {
    at: number;
    toward: 1 | -1;
    least: number;
    bands: { band: Band; yards: number }[];
  }
</script>

<script lang="ts">
  import { number } from '../../../shared/format';
  import { BAND } from '../../../shared/labels';
  import { clamp } from '../../../shared/units';
  import { noise } from '../../../shared/engraving/parts/rough';
  import { times } from '../../../shared/engraving/traces';
  import { roundStep, watersOf, type Layout } from './layout';

  interface Props {
    layout: Layout;
    /** The yards that are marked, from the layout's origin. */
    stretch: [number, number];
    width: number;
    /** In pixels: the size of the lettering, and how far down the pieces stand. */
    em: number;
    ground: number;
    reach?: Reach;
    aims: Aim[];
  }

  /** The turf, the scale of yards under it, and the lines that tie each piece to its place and its target. */
  const { layout, stretch, width, em, ground, reach, aims }: Props = $props();
  const steps = (first: number, to: number, by: number): number[] =>
    times(Math.max(0, Math.ceil((to - first) / by)), (n) => first + n * by);
  const [from, to] = $derived(stretch);
  const xOf = (yards: number): number => layout.origin + (yards - from) * layout.perYard;
  const rule = $derived(ground + em * 2.75);
  const waters = $derived(watersOf(layout, width, em));
  const shores = $derived([0, ...waters.flat(), width]);
  const land = $derived(shores.map((x, n) => (n % 2 ? `H${x}` : `M${x} ${ground}`)).join(''));
  const waves = $derived(
    waters
      .map(([from, to]) => {
        const crests = Math.max(1, Math.round((to - from) / em));
        const wide = (to - from) / crests;
        return `M${from} ${ground}${`q${wide * 0.6} ${em * 0.35} ${wide} 0`.repeat(crests)}`;
      })
      .join(''),
  );
  const turf = $derived(
    steps(0, width, em * 0.55)
      .filter((x) => waters.every(([from, to]) => x < from || x > to))
      .map((x, n) => `M${x} ${ground + em * (0.12 + noise(n) * 0.25)}h${em * (0.15 + noise(n, 1) * 0.4)}`)
      .join(''),
  );
  const step = $derived(roundStep((em * 3.6) / layout.perYard));
  const ticks = $derived(steps(Math.ceil(from / step) * step, to + step / 100, step));
  const ties = $derived(
    layout.placed.map(({ piece, left, width: wide }) => {
      const [x, y] = [xOf(piece.at), rule - em * 0.62];
      return `M${left + wide / 2} ${y - em * 0.2}V${y}H${x}V${rule}`;
    }),
  );
  const bands = $derived(
    reach?.bands.flatMap(({ band, yards }, index, all) => {
      const ends = [all[index - 1]?.yards ?? reach.least, yards].map((out) =>
        clamp(xOf(reach.at + reach.toward * out), 0, width),
      );
      const [left, wide] = [Math.min(...ends), Math.max(...ends) - Math.min(...ends)];
      const label = `${all.length > 1 ? BAND[band] : 'In range'} to ${number(yards)}`;
      return wide > 0 ? { band, left, wide, label, depth: 0.5 - index * 0.16 } : [];
    }) ?? [],
  );
  const arcs = $derived(
    aims.flatMap(([from, to, across]) => {
      const [a, b] = [from, to].map((id) => layout.placed.find(({ piece }) => piece.id === id));
      if (!a || !b) return [];
      const [start, edge] = a.left < b.left ? [a.left + a.width, b.left] : [a.left, b.left + b.width];
      const end = across === undefined ? edge : b.left + b.width * across;
      const y = ground - layout.scale * 66;
      const rise = Math.min(y * 1.7, Math.abs(end - start) * 0.22);
      return Math.abs(end - start) > em
        ? { d: `M${start} ${y}Q${(start + end) / 2} ${y - rise} ${end} ${y}`, end, y }
        : [];
    }),
  );
</script>

<svg aria-hidden="true" style:stroke-width={em / 14}>
  <path d={land} />
  <path class="water" d={waves} />
  <path class="hair" d={turf} />
  {#each bands as { band, left, wide, label, depth } (band)}
    <rect x={left} y={rule} width={wide} height={em * 1.25} fill-opacity={depth} />
    {#if wide > em * 6.5}<text class="band" x={left + wide / 2} y={rule + em * 2.2}>{label}</text>{/if}
  {/each}
  <path class="hair" d={ties.join('')} />
  <path d="M0 {rule}H{width}{ticks.map((yards) => `M${xOf(yards)} ${rule}v${em * 0.25}`).join('')}" />
  {#each ticks as yards, index (yards)}
    <text x={xOf(yards)} y={rule + em * 1.02}>{number(yards)}{index === ticks.length - 1 ? ' yd' : ''}</text>
  {/each}
  {#each arcs as { d, end, y }, index (index)}
    <path class="aim" {d} stroke-dasharray="{em / 8} {em / 3}" />
    <circle class="aim" cx={end} cy={y} r={em / 4} />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
  }

  .hair {
    stroke: var(--edge);
  }

  .water {
    stroke: color-mix(in srgb, #4f7f8c 70%, var(--ink));
  }

  rect {
    fill: var(--brass-bright);
    stroke: var(--plate);
  }

  text {
    fill: var(--ink);
    stroke: none;
    font: 0.86em var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }

  .band {
    fill: var(--brass);
  }

  .aim {
    stroke: var(--brass);
    stroke-width: 0.1em;
  }
</style>
