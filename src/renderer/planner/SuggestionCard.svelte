<script lang="ts">
  import type { Step, Suggestion } from '../../shared/contract/planner';
  import { count, number, percent, roundGold } from '../../shared/format';
  import { sumOf } from '../../shared/lists';
  import { gunsText, stepText } from '../../shared/outlook';
  import GunDrawing from '../drawing/GunDrawing.svelte';

  interface Props {
    battery: Suggestion;
    step: Step;
    rank: string;
    first: boolean;
    disabled: boolean;
    onmuster: () => void;
  }

  const { battery, step, rank, first, disabled, onmuster }: Props = $props();
  const bought = $derived(battery.guns.some(({ gunIds }) => gunIds.length === 0));
  /** Guns of one name stand together, however they are manned. */
  const groups = $derived(
    [...Map.groupBy(battery.guns, ({ name, patternId }) => `${patternId} ${name}`).values()].flatMap((like) => {
      const many = sumOf(like, (gun) => gun.count);
      const crews = [...Map.groupBy(like, ({ men }) => men)].map(([men, guns], _, all) => {
        const crew = count(men, 'man', 'men');
        if (all.length === 1) return many > 1 ? `${crew} each` : crew;
        return `${sumOf(guns, (gun) => gun.count)} with ${crew}`;
      });
      return like[0] ? [{ ...like[0], count: many, crews }] : [];
    }),
  );
  const figures = $derived({
    Breach: percent(battery.chance),
    'Even odds': stepText(step, battery.median),
    Men: number(battery.men),
    'Guns lost': gunsText(battery.bursts),
    ...(bought && { Guns: roundGold(battery.priceCp) }),
    'Powder, shot': roundGold(battery.powderCp),
    ...(bought && { 'In all': roundGold(battery.priceCp + battery.powderCp) }),
  });
</script>

<article class="plate stack" aria-label={rank}>
  <div class="row top">
    <h2 class={{ brass: first }}>{rank}</h2>
    <ul class="row wrap grow plain-list">
      {#each groups as gun, index (index)}
        <li>
          <GunDrawing look={gun.look} detail="thumb" width={128} height={56} />
          <span class="serif name">{gun.count > 1 ? `${gun.count} × ` : ''}{gun.name}</span>
          {#each gun.crews as crew (crew)}<div class="small faint">{crew}</div>{/each}
        </li>
      {/each}
    </ul>
    <button class={{ primary: first }} {disabled} onclick={onmuster}>{bought ? 'Buy and form' : 'Form battery'}</button>
  </div>
  <dl class="row">
    {#each Object.entries(figures) as [label, text] (label)}
      <div>
        <dt class="caption">{label}</dt>
        <dd class="serif">{text}</dd>
      </div>
    {/each}
  </dl>
</article>

<style>
  article {
    --gap: 8px;
  }

  .top {
    align-items: start;
  }

  h2 {
    flex: none;
    width: 104px;
    font-size: 19px;
  }

  ul {
    --gap: 4px 12px;
    align-items: start;
  }

  li {
    max-width: 150px;
    text-align: center;
  }

  .name {
    display: block;
    line-height: 1.1;
  }

  .serif {
    font-size: 16px;
  }

  dl {
    justify-content: space-between;
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }
</style>
