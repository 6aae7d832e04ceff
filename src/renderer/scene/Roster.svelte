<script lang="ts">
  import { fraction, number } from '../../shared/format';
  import { HURT, type SceneFigure } from '../../shared/scene';

  /** `beside` is how many the other side has. */
  const { label, figures, beside }: { label: string; figures: SceneFigure[]; beside: number } = $props();
  const MOST_IN_A_COLUMN = 3;
  /** A long list takes the room that a short one beside it does not need. */
  const wide = $derived(figures.length > 2 * MOST_IN_A_COLUMN && beside <= MOST_IN_A_COLUMN);
  const columns = $derived(Math.ceil(Math.sqrt(figures.length / MOST_IN_A_COLUMN)) + Number(wide));
</script>

<ul aria-label={label} style:--columns={columns} style:flex={wide ? 3 : 1}>
  {#each figures as { id, name, count, standing, hurt, points, notes } (id)}
    <li class={{ down: standing === 0 }}>
      <span class="name">{name}</span>
      <span class="health">
        {#if points}
          <b class={{ danger: points.left * 2 <= points.whole }}>{fraction(points.left).replace('-', '−')}</b>
          <small>of {fraction(points.whole)}</small>
        {:else if count > 1}
          <b>{number(standing)}</b> <small>of {number(count)} up</small>
        {:else if hurt[0]}
          <b class={hurt[0][0]}>{HURT[hurt[0][0]]}</b>
        {/if}
      </span>
      <span class="notes">
        {#each count > 1 ? hurt : [] as [word, many] (word)}
          <span class={word}>{many < count ? `${number(many)} ` : ''}{HURT[word]}</span>
        {/each}
        {#each notes as { of, text, tone }, index (index)}<span class={tone}>{of && `${of} – `}{text}</span>{/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0 0.8em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    align-items: baseline;
    column-gap: 0.3em;
    padding: 0.06em 0 0.1em;
    border-top: 1px solid var(--line);
  }

  .name {
    font-weight: 600;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--faint);
    font-size: 0.7em;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    column-gap: 0.8em;
    color: var(--faint);
    font: 0.72em / 1.1 var(--sans);
    overflow-wrap: anywhere;
  }

  .ready,
  .hurt {
    color: var(--brass);
    font-weight: 600;
  }

  .bloodied,
  .notes .danger {
    color: var(--danger);
    font-weight: 600;
  }

  li.down {
    color: var(--faint);
  }

  .down .name {
    text-decoration: line-through 0.05em;
  }
</style>
