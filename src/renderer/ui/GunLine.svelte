<script lang="ts" module>
  /** The first drawings of a run take longer than all the rest of the list, which is shown without waiting for them. */
  let drawn = $state(false);
  const FIRST_WAIT_MS = 50;
</script>

<script lang="ts">
  import type { GunRow, GunSort } from '../../shared/contract/gun-search';
  import { capital, number, roundGold, weight } from '../../shared/format';
  import { GRADE, STAGE, STATUS } from '../../shared/labels';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import StageMark from './StageMark.svelte';
  import ServiceBadge from './ServiceBadge.svelte';

  /** A gun in a list. The figure that the list is sorted by is shown with it. */
  const { row, sort }: { row: GunRow; sort?: GunSort } = $props();

  // A gun that goes by its pattern's name is better told by what it is.
  const kind = $derived(row.name.startsWith(row.patternName) ? capital(row.nature) : row.patternName);
  const facts = $derived([kind, sort === 'place' ? '' : row.holder, row.place].filter(Boolean).join(' · '));
  const figures: Partial<Record<GunSort, string>> = $derived({
    burst: row.wrecked ? '' : `${number(row.burstPercent)}%`,
    wear: number(row.wear),
    value: roundGold(row.valueCp),
    weight: weight(row.weightLb),
  });

  $effect(() => {
    if (!drawn) setTimeout(() => (drawn = true), FIRST_WAIT_MS);
  });
</script>

<span class={['thumb', { gone: row.status !== 'held' }]}>
  {#if drawn}<GunDrawing look={row.look} detail="thumb" />{/if}
</span>
<span class="grow words">
  <span class="row">
    <span class="serif name ellipsis grow">{row.name}</span>
    {#if row.status !== 'held'}
      <span class="badge">{STATUS[row.status]}</span>
    {:else if row.wrecked}
      <span class="badge danger">Wrecked</span>
    {:else if row.service !== 'fine'}
      <ServiceBadge service={row.service} />
    {:else if row.grade !== 'sound'}
      <span class="badge">{GRADE[row.grade]}</span>
    {/if}
  </span>
  <span class="row small">
    <span class="faint ellipsis grow">{facts}</span>
    {#if row.stage !== 'known'}
      <span class="row brass stage" title={STAGE[row.stage]}>
        <StageMark stage={row.stage} /><span class="word">{STAGE[row.stage]}</span>
      </span>
    {/if}
    {#if sort && figures[sort]}<span>{figures[sort]}</span>{/if}
  </span>
</span>

<style>
  .thumb {
    flex: none;
    width: 68px;
    height: 38px;
  }

  .stage {
    flex: none;
    gap: 3px;
  }

  .words {
    container-type: inline-size;
  }

  /* The mark alone tells the stage where its word would crowd out the pattern. */
  @container (max-width: 180px) {
    .word {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }

  .gone {
    opacity: 0.45;
  }

  .name {
    font-size: 16px;
    line-height: 20px;
  }
</style>
