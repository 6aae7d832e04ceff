<script lang="ts">
  import { number } from '../../shared/format';
  import type { FightScene } from '../../shared/scene';
  import FieldDrawing from '../drawing/field/FieldDrawing.svelte';
  import { fitted } from './fit';
  import Paged from './Paged.svelte';
  import Roster from './Roster.svelte';
  import Smoke from './Smoke.svelte';
  import { smokeKeys } from './smoke-keys';

  const { scene, animated, held }: { scene: FightScene; animated: boolean; held: boolean } = $props();
  const { round, turn, line, figures, yards } = $derived(scene);
  const TURN = { ours: 'Your turn', foe: 'The enemy’s turn', both: 'Both sides act' };

  const ours = $derived(figures.filter(({ foe }) => !foe));
  const foes = $derived(figures.filter(({ foe }) => foe));

  const smokeFor = smokeKeys();
  const smoking = $derived(smokeFor(scene));
</script>

<div class="fight">
  <header>
    <h1>{scene.day ? `Day ${number(scene.day)}, round` : 'Round'} {number(round)}</h1>
    <p class={['turn', turn]}>{TURN[turn]}</p>
    <p class="range">{yards === null ? '' : yards === 0 ? 'Hand to hand' : `${number(yards)} yards`}</p>
  </header>

  <div class="field">
    <FieldDrawing pieces={figures.filter(({ mounted }) => !mounted)}>
      {#snippet over(piece)}
        {#if animated && smoking[piece.id]}
          {#key smoking[piece.id]}<Smoke {piece} />{/key}
        {/if}
      {/snippet}
    </FieldDrawing>
  </div>

  <div class="sides" {@attach fitted}>
    <Roster label="Your side" figures={ours} beside={foes.length} />
    <Roster label="The enemy" figures={foes} beside={ours.length} />
  </div>

  <div class={['aloud', { grave: line?.grave && !line.past }]} {@attach fitted}>
    {#if line}<p class={{ past: line.past }}><Paged text={line.text} {held} /></p>{/if}
  </div>
</div>

<style>
  .fight {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
  }

  /* It takes what the sides leave, so a siege with few names has a large picture. */
  .field {
    flex: 1 1 0;
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: baseline;
  }

  h1,
  .range {
    font-size: 40px;
  }

  .range {
    text-align: right;
  }

  .turn {
    padding: 2px 28px 4px;
    border-radius: var(--radius);
    color: var(--faint);
    font-size: 34px;
  }

  .ours,
  .foe {
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 600;
  }

  .foe {
    background: var(--ink);
  }

  .sides {
    flex: none;
    max-height: 33%;
    padding-bottom: 0.2em;
    display: flex;
    align-items: start;
    column-gap: 48px;
    overflow: hidden;
    font-size: calc(32px * var(--fit, 1));
  }

  .aloud {
    flex: none;
    height: 20%;
    display: grid;
    align-content: safe center;
    overflow: hidden;
    border-top: 4px double var(--edge);
  }

  .grave {
    border-top: 6px solid var(--danger);
  }

  .aloud p {
    padding: 6px 0 4px;
    font-size: calc(38px * var(--fit, 1));
    line-height: 1.18;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
    white-space: pre-line;
  }

  .aloud .past {
    color: var(--faint);
  }
</style>
