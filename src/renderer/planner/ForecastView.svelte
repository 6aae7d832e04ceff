<script lang="ts">
  import type { Alternative, Forecast } from '../../shared/contract/planner';
  import { outlookMarks, STEP, tellingRounds } from '../../shared/outlook';
  import type { Curve } from './chart';
  import CurveChart from './CurveChart.svelte';
  import CurveTable from './CurveTable.svelte';
  import GunLines from './GunLines.svelte';
  import { plan } from './plan.svelte';
  import Plate from './Plate.svelte';
  import WhatIfTable from './WhatIfTable.svelte';

  interface Props {
    forecast: Forecast;
    whatIfs: Alternative[];
    /** It answers an earlier question, since the latest was refused or stopped. */
    stale: boolean;
    busy: boolean;
    onstock?: () => void;
  }

  const { forecast, whatIfs, stale, busy, onstock }: Props = $props();
  const HEIGHT = 250;

  const curves = $derived<Curve[]>([
    { label: 'As it stands', chances: forecast.breachedBy, line: 0 },
    ...whatIfs.flatMap(({ changes, label, outlook }, index) =>
      outlook && changes.every((change) => plan.ticked.includes(change))
        ? [{ label, chances: outlook.breachedBy, line: index + 1 }]
        : [],
    ),
  ]);
</script>

<section class="stack scroll padded" aria-label="Forecast" aria-busy={busy}>
  {#if stale}
    <p class="callout">What follows is the last forecast that could be made, not the one at the left.</p>
  {/if}
  <p class="prose headline" aria-live="polite">{forecast.headline}</p>
  {#if forecast.magazine}
    {const { verdict, text } = $derived(forecast.magazine)}
    <div class={['row', { 'callout danger': verdict === 'short' }]}>
      <p class="grow">{text}</p>
      {#if onstock && verdict !== 'sure'}<button class="small stock" onclick={onstock}>Stock shots…</button>{/if}
    </div>
  {/if}
  {#if !forecast.hopeless}
    <Plate title={forecast.title} height={HEIGHT}>
      <CurveChart
        label="The chance of a breach by each {forecast.step}. {forecast.headline}"
        {curves}
        step={STEP[forecast.step]}
        first={forecast.first}
        steps={tellingRounds(curves.map(({ chances }) => chances))}
        marks={outlookMarks(forecast)}
        height={HEIGHT}
      />
      {#snippet table()}<CurveTable {curves} step={STEP[forecast.step]} first={forecast.first} />{/snippet}
    </Plate>
    <WhatIfTable {forecast} {whatIfs} />
  {/if}
  {#if forecast.lines.length}
    <h2 class="ruled">Gun by gun</h2>
    <GunLines lines={forecast.lines} />
  {/if}
  <p class="small faint">{forecast.leftOut}</p>
</section>

<style>
  section {
    --gap: 12px;
  }

  /* Figures that are about to be replaced fade, but only if that takes long enough to notice. */
  section[aria-busy='true'] :global(:is(figure, table)) {
    opacity: 0.55;
    transition: opacity 0.2s 0.4s;
  }

  section > :global(table :is(th, td)) {
    padding: 3px clamp(3px, 2vw - 17px, 6px);
  }

  @media (width < 1180px) {
    section > :global(table :is(th, td)) {
      padding-inline: 3px;
    }

    section :global(.thumb) {
      display: none;
    }
  }

  /* Words in place of a row's figures. */
  section :global(td.remark) {
    font-style: italic;
    text-align: center;
  }

  .stock {
    color: var(--ink);
  }

  .headline {
    font-size: 20px;
    line-height: 1.25;
  }

  h2 {
    font-size: 17px;
    margin-top: 6px;
  }
</style>
