<script lang="ts">
  import type { Life } from '../../shared/contract/planner';
  import { spanText } from '../../shared/dice';
  import { count, number, percent } from '../../shared/format';
  import type { Gun } from '../../shared/model/gun';
  import { nearest } from '../../shared/units';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CurveChart from './CurveChart.svelte';
  import CurveTable from './CurveTable.svelte';
  import DamageChart from './DamageChart.svelte';
  import LineSample from './LineSample.svelte';
  import Plate from './Plate.svelte';
  import { sum } from './sums.svelte';

  /** A gun of the armory by its id, or the record of one that is not yet built. */
  const { gunId, gun }: { gunId?: string; gun?: Gun } = $props();
  const HEIGHT = 170;

  let shots = $state(50);
  /** What the DM has supposed of the crew. It does not carry over to another gun. */
  let supposed = $state<{ gunId?: string; experienced: boolean }>();
  const experienced = $derived(supposed?.gunId === gunId ? supposed?.experienced : undefined);
  let victim = $state<'man' | 'large'>('man');
  const odds = sum('planner.gun', () => {
    const subject = gun ?? gunId;
    return subject ? { gun: subject, shots, experienced } : null;
  });

  const lifeText = ({ safeShots }: Life): string =>
    safeShots === null ? 'no end in sight' : count(nearest(safeShots, 10), 'safe shot');
</script>

{#if odds.value}
  {const { barrels, banded, life, wrecked } = $derived(odds.value)}
  {const damage = $derived(odds.value.damage[victim])}
  <div class="odds">
    <section class="stack" aria-label="Damage">
      <div class="row controls">
        <Segmented label="Against" bind:value={victim} options={{ man: 'Man-sized', large: 'Large' }} />
      </div>
      <Plate title="Damage of {barrels > 1 ? `each of ${barrels} balls` : 'one hit'}" height={HEIGHT}>
        <DamageChart label="The chance of each amount of damage" bars={damage.bars} height={HEIGHT} />
        {#snippet table()}
          <table>
            <thead><tr><th scope="col">Hit points</th><th scope="col" class="number">Chance</th></tr></thead>
            <tbody>
              {#each damage.bars as { least, most, chance } (least)}
                <tr>
                  <th scope="row">{spanText(least, most)}</th>
                  <td class="number">{percent(chance)}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/snippet}
      </Plate>
      <p>
        It does <b>{number(nearest(damage.mean, 10))}</b> on average{banded ? ' at medium range' : ''}, and kills a
        common soldier on <b>{percent(odds.value.damage.man.killsSoldier)}</b> of hits.
      </p>
    </section>

    <section class="stack" aria-label="Life">
      {#if life}
        {const lives = $derived([
          { label: `Serviced every ${life.serviceEvery}`, chances: life.serviced.survives, line: 0, of: life.serviced },
          { label: 'Never serviced', chances: life.neglected.survives, line: 1, of: life.neglected },
        ])}
        {const steps = $derived(life.serviced.survives.length)}
        <div class="row controls">
          <div class="shots"><NumberField label="Shots ahead" bind:value={shots} error={odds.errorFor('shots')} /></div>
          <Check
            label="Experienced crew"
            checked={odds.value.experienced}
            oncommit={(is) => (supposed = { gunId, experienced: is })}
          />
        </div>
        <Plate title="Chance that it is still whole" height={HEIGHT}>
          <CurveChart
            label="The chance that the gun survives each of its next {count(steps, 'shot')}"
            curves={lives}
            step="Shot"
            start={1}
            {steps}
            height={HEIGHT}
          />
          {#snippet table()}<CurveTable curves={lives} step="Shot" />{/snippet}
        </Plate>
        <table class="small">
          <thead>
            <tr>
              <td></td>
              <th scope="col" class="number">Survives {number(steps)}</th>
              <th scope="col" class="number">Expected life</th>
            </tr>
          </thead>
          <tbody>
            {#each lives as { label, line, chances, of } (line)}
              <tr>
                <th scope="row"><span class="row"><LineSample {line} />{label}</span></th>
                <td class="number">{percent(chances.at(-1) ?? 1)}</td>
                <td class="number">{lifeText(of)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if !odds.value.engine}
        <p class="prose faint none">{wrecked ? 'It has burst, and will not fire again.' : 'A charge is used once.'}</p>
      {/if}
    </section>
  </div>
{/if}

<style>
  .odds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    gap: 16px 20px;
  }

  .controls {
    align-items: end;
    gap: 14px;
    min-height: 48px;
  }

  .shots {
    width: 110px;
  }

  .none {
    margin: auto;
  }

  table :is(th, td) {
    padding-inline: 4px;
  }
</style>
