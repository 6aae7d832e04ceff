<script lang="ts">
  import type { FightView, TargetView } from '../../shared/contract/fights';
  import { fraction, number } from '../../shared/format';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { act } from '../ui/client.svelte';
  import Menu from '../ui/Menu.svelte';
  import Ruin from '../drawing/ruin/Ruin.svelte';

  const { fight, target, onedit }: { fight: FightView; target: TargetView; onedit?: () => void } = $props();

  const DOWN = { structure: 'Breached', gun: 'Destroyed', creature: 'Down' };
  const SHAKEN = { fled: 'In flight', yielded: 'Has yielded' };
  const body = $derived(target.kind === 'creature' && target.count > 1 && target);
  const [left, whole] = $derived(body ? [body.count - body.fallen, body.count] : [target.left, target.points]);

  const items = $derived.by(() => {
    const ids = { id: fight.id, targetId: target.id };
    const sides = [...new Set(fight.positions.map(({ foe }) => foe))];
    const aim = sides.flatMap((foe) => {
      const own = fight.positions.filter((position) => position.foe === foe).map(({ batteryId }) => batteryId);
      const gunIds = fight.rows.filter(({ batteryId }) => own.includes(batteryId)).map(({ gunId }) => gunId);
      const label = sides.length === 1 ? 'Turn every gun on it' : `Turn ${foe ? 'the foe’s' : 'our'} guns on it`;
      return gunIds.includes(target.gunId ?? '') ? [] : { label, run: () => act('fights.order', { ...ids, gunIds }) };
    });
    return [
      ...aim,
      { label: 'Change it or its points…', run: () => onedit?.() },
      ...(target.burning
        ? [
            {
              label: target.kind === 'creature' ? 'Smother it: sand, vinegar or urine' : 'Put out the fire',
              run: () => act('fights.douse', ids),
            },
          ]
        : []),
      ...(target.kind === 'structure'
        ? [{ label: 'Call for surrender', run: () => act('fights.surrender', ids) }]
        : []),
      { label: 'Remove', run: () => act('fights.removeTarget', ids) },
    ];
  });
</script>

<figure aria-label={target.name}>
  <div class="picture">
    {#if target.look}<GunDrawing look={target.look} />{:else}<Ruin {target} />{/if}
  </div>
  <div class="bar"><div style:scale="{left / whole} 1"></div></div>
  <figcaption class="row">
    <div class="grow">
      <div class="serif ellipsis" title={target.name}>{target.name}</div>
      <div class="small ellipsis">
        {#if target.down}<b>{DOWN[target.kind]}</b>{:else}<b>{fraction(left)}</b> of {fraction(whole)}{body
            ? ' standing'
            : ''}{/if}<span class="faint">, {number(target.yards)} yd</span>
        {#if target.kind !== 'gun' && target.shaken}<span class="badge brass">{SHAKEN[target.shaken]}</span>{/if}
        {#if target.burning}<span class="badge danger">Burning</span>{/if}
      </div>
    </div>
    {#if onedit}<Menu label="More for {target.name}" compact {items} />{/if}
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex: 1 0 140px;
    flex-direction: column;
    min-width: 0;
    max-width: 270px;
  }

  .picture {
    flex: 1;
    min-height: 0;
  }

  .bar {
    height: 3px;
    margin: 2px 0 3px;
    background: var(--line);
  }

  .bar div {
    height: 100%;
    background: var(--brass-bright);
    transform-origin: left;
    transition: scale 0.7s;
  }

  figcaption {
    gap: 2px;
  }

  .serif {
    font-size: 16px;
    line-height: 1.2;
  }
</style>
