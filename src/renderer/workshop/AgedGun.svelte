<script lang="ts">
  import type { AgePreview } from '../../shared/contract/ageing';
  import { number } from '../../shared/format';
  import { GRADE } from '../../shared/labels';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import Thumb from '../drawing/Thumb.svelte';
  import Icon from '../ui/Icon.svelte';
  import Figures from './Figures.svelte';

  interface Props {
    aged: AgePreview;
    rolled: boolean;
    onshow: (gunId: string) => void;
    onagain: () => void;
  }

  const { aged, rolled, onshow, onagain }: Props = $props();
  const { shown } = $derived(aged);
</script>

<section class="stack scroll padded" aria-label="The gun after its past">
  {#if aged.count > 1}
    <div class="guns">
      {#each aged.guns as { id, name, look, grade, flaw } (id)}
        <button
          class={['quiet small', { chosen: id === shown.id }]}
          aria-pressed={id === shown.id}
          title={name}
          onclick={() => onshow(id)}
        >
          <Thumb {look} />
          <span class="visually-hidden">{name}</span>
          <span class={{ danger: look.burst }}>{look.burst ? 'Wreck' : GRADE[grade]}</span>
          {#if flaw}<span class="faint">flawed</span>{/if}
        </button>
      {/each}
    </div>
    {#if aged.count > aged.guns.length}
      <p class="small faint">
        These are the first {aged.guns.length}. The other {number(aged.count - aged.guns.length)} get pasts of their own.
      </p>
    {/if}
  {/if}

  <div class="top">
    <figure class="plate">
      <GunDrawing look={shown.look} height={226} scaleBar label="Drawing of {shown.name}" />
      <figcaption class="serif ellipsis">
        <b>{shown.name}</b>{#if !shown.name.startsWith(aged.patternName)}<i class="faint">
            &ensp;{aged.patternName}
          </i>{/if}
      </figcaption>
    </figure>
    <div style:--stat="104px"><Figures stats={aged.stats} against="was" /></div>
  </div>

  {#if aged.history.length}
    <p class={['callout', { danger: shown.burstAt || aged.impossible }]}>
      {#if shown.burstAt}<b>It burst at shot {number(shown.burstAt)}.</b>{/if}
      {aged.survival}
    </p>
    <div class="row">
      <h3 class="ruled grow">Its history</h3>
      <button class="small" onclick={onagain}>
        <Icon name="die" size={14} />{rolled ? 'Roll it again' : 'Another history'}
      </button>
    </div>
    <ol class="plain-list" aria-label="History">
      {#each aged.history as { when, text }, index (index)}
        <li><span class="small faint">{when}</span><span class="prose">{text}</span></li>
      {/each}
    </ol>
  {:else}
    <p class="faint">This is the gun as it is now. Drag the years to give it an earlier past.</p>
  {/if}
</section>

<style>
  .guns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
    gap: 2px;
  }

  .guns button {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding: 3px;
    line-height: 1.1;
  }

  .guns .chosen {
    border-color: var(--brass);
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(220px, 19vw, 240px);
    gap: 20px;
  }

  figure {
    padding-bottom: 9px;
  }

  figcaption {
    margin-top: 4px;
    font-size: 17px;
    text-align: center;
  }

  li {
    display: grid;
    grid-template-columns: 96px minmax(0, 1fr);
    align-items: baseline;
    padding-bottom: 4px;
  }
</style>
