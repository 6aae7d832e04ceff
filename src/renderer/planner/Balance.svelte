<script lang="ts">
  import type { BalanceRow } from '../../shared/contract/planner';
  import { number, percent, roundGold } from '../../shared/format';
  import { MATERIAL } from '../../shared/labels';
  import type { Pattern } from '../../shared/model/pattern';
  import type { Material } from '../../shared/terms';
  import { nearest } from '../../shared/units';
  import Check from '../ui/Check.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import Source from '../ui/Source.svelte';
  import Table from '../ui/Table.svelte';
  import BalanceChart from './BalanceChart.svelte';
  import { numberColumns, type Measure } from './chart';
  import Plate from './Plate.svelte';
  import { sum } from './sums.svelte';

  /** `pattern` is a draft, to be weighed before it is saved. */
  const { pattern }: { pattern?: Pattern } = $props();

  /** Below this, four columns of bars do not fit abreast. */
  const NARROW = 820;

  let crews = $state<'least' | 'most'>('least');
  let width = $state(NARROW);
  let all = $state(false);
  let material = $state<Material>('hardRock');
  const balance = sum('planner.balance', () => ({ pattern, crews, all }));

  const figure = (value: number): string =>
    value > 0 && value < 0.01
      ? '<0.01'
      : number(
          Number(
            value >= 100 ? value.toFixed(0) : nearest(value, 1e9).toPrecision(value < 0.1 ? 1 : value < 10 ? 2 : 3),
          ),
        );

  const charted = $derived<Measure<BalanceRow>[]>([
    { label: 'Damage a round', of: (row) => row.perRound, text: figure },
    { label: 'Damage a round per 1,000 gp', of: (row) => row.perPrice, text: figure },
    { label: 'A hit kills a soldier', of: (row) => row.kills, text: percent },
    { label: 'Siege points a round', of: (row) => row.siegePerRound?.[material] ?? null, text: figure },
  ]);
  const listed = $derived<Measure<BalanceRow>[]>([
    { label: 'Price', of: (row) => row.priceCp, text: roundGold },
    { label: 'Average hit', of: (row) => row.perHit, text: number },
    ...charted,
    { label: 'Damage for 1 gp of powder and shot', of: (row) => row.perPowder, text: figure },
  ]);
  const columns = $derived({ Weapon: 'text', Damage: 'number', ...numberColumns(listed) });
</script>

{#if balance.value}
  {const { headline, soldier, rows } = $derived(balance.value)}
  <div class="stack" style:--gap="12px" bind:clientWidth={width}>
    <p class="prose" aria-live="polite">{headline}</p>
    <div class="row wrap controls">
      <Segmented label="Crews" options={{ least: 'Minimum', most: 'Full' }} bind:value={crews} />
      <SelectField label="Siege against" options={MATERIAL} bind:value={material} />
      {#if !pattern}<Check label="Also guns that are not sold here" bind:checked={all} />{/if}
    </div>
    <Plate title="Guns beside what the game already has">
      {#each width < NARROW ? [charted.slice(0, 2), charted.slice(2)] : [charted] as measures, index (index)}<BalanceChart
          {rows}
          {measures}
        />{/each}
      {#snippet table()}
        <Table {columns}>
          {#each rows as row (row.id)}
            <tr class={{ selected: row.group === 'draft' }}>
              <th scope="row">
                {row.name}
                <Source of={row.source} />
              </th>
              <td class="number">{row.damage}</td>
              {#each listed as { label, of, text } (label)}
                {const value = $derived(of(row))}
                <td class="number">{value === null ? '–' : text(value)}</td>
              {/each}
            </tr>
          {/each}
        </Table>
      {/snippet}
    </Plate>
    <p class="small faint">
      Standard guns at this campaign’s prices, against men, with every shot hitting and none bursting. Boot Hill guns
      are at medium range. A common soldier has {soldier} hit points; the fireball is one casting, on one man, with no save.
      Change those two under Rules, and the engines under Patterns.
    </p>
  </div>
{/if}

<style>
  .prose {
    font-size: 19px;
    line-height: 1.25;
  }

  .controls {
    --gap: 8px 18px;
    align-items: end;
  }
</style>
