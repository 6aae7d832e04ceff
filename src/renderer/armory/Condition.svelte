<script lang="ts">
  import type { GunDetail } from '../../shared/contract/guns';
  import { coin, count, number } from '../../shared/format';
  import { GRADE } from '../../shared/labels';
  import type { Stat } from '../../shared/totals';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import { offer } from '../ui/actions.svelte';
  import Explained from '../ui/Explained.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ServiceBadge from '../ui/ServiceBadge.svelte';
  import Source from '../ui/Source.svelte';
  import Word from '../ui/Word.svelte';
  import Correct from './Correct.svelte';

  const { detail }: { detail: GunDetail } = $props();
  const { gun, burst, misfire, safeShots, service } = $derived(detail);
  const engine = $derived(isEngineForm(detail.look.form));
  const unskilled = $derived(detail.crewed ? 'green crew' : 'not proficient');
  const matters = ({ text, overridden }: Stat): boolean => overridden || text !== '0%';
  let correcting = $state(false);

  offer(() => [{ label: 'Correct this gun’s shots and wear…', run: () => (correcting = true) }]);
</script>

<dl class="stack" aria-label="Condition">
  {#if gun.wrecked}
    <div>
      <dt class="caption">Next shot</dt>
      <dd class="serif chance danger">Wrecked</dd>
      <dd class="small faint">It will not fire again.</dd>
    </div>
  {:else}
    {#if matters(burst)}
      <div>
        <dt class="caption"><Word term="burst" text="Burst chance" /> <Source of={burst} /></dt>
        <dd>
          <span class={['serif chance', { danger: service === 'overdue' }]}>
            <Explained label="Burst chance" text={burst.text} terms={burst.terms} from={burst} />
          </span>
          {#if burst.overridden}
            <span class="badge brass">changed</span>
          {:else if safeShots !== null}
            <span class="small faint">
              <Word term="experienced" text={detail.experienced ? 'experienced' : unskilled} /> ·
              <Word term="proven" text={gun.proven ? 'proven' : 'unproven'} />
            </span>
          {/if}
        </dd>
      </div>
    {/if}
    {#if matters(misfire)}
      <div>
        <dt class="caption"><Word term="misfire" text="Misfire chance" /> <Source of={misfire} /></dt>
        <dd>
          <Explained label="Misfire" text={misfire.text} terms={misfire.terms} from={misfire} />
          {#if misfire.overridden}<span class="badge brass">changed</span>{/if}
        </dd>
      </div>
    {/if}
  {/if}

  <div>
    <dt class="caption row">
      <span class="grow">Shots fired</span>
      <span class="correct">
        <IconButton icon="edit" label="Correct shots and wear" onclick={() => (correcting = true)} />
      </span>
    </dt>
    <dd>
      {#if safeShots}
        {number(gun.shotsSinceService)} since service
        {#if gun.shots > gun.shotsSinceService}<span class="small faint">{number(gun.shots)} in all</span>{/if}
      {:else}
        {number(gun.shots)}
      {/if}
      <ServiceBadge {service} />
      {#if safeShots}
        <span class={['gauge', service]} style:--full={gun.shotsSinceService / safeShots}></span>
      {/if}
    </dd>
    {#if gun.carried !== null && !gun.wrecked}
      <dd class="small">Carries {gun.carried ? count(gun.carried, 'shot') : 'no more shots'}</dd>
    {/if}
  </div>

  <div>
    <dt class="caption">Condition <Source of={detail.sources.wear} /></dt>
    <dd>
      {gun.wrecked ? (engine ? 'Smashed' : 'Burst') : GRADE[detail.grade]}
      <span class="small faint"><Word term="wear" /> {number(detail.wear)}</span>
      <span class="gauge" style:--full={detail.wear / 100}></span>
    </dd>
  </div>

  <div>
    <dt class="caption">Value <Source of={detail.sources.worth} /></dt>
    <dd><Explained label="Value" text={coin(detail.worth.cp)} terms={detail.worth.terms} /></dd>
  </div>
</dl>

{#if correcting}<Correct {gun} {engine} wear={detail.wear} onclose={() => (correcting = false)} />{/if}

<style>
  dl {
    justify-content: space-evenly;
    gap: 5px;
    font-size: 15px;
  }

  .chance {
    font-size: 24px;
    font-weight: 600;
    line-height: 26px;
    white-space: nowrap;
  }

  .chance :global(button.opens) {
    text-decoration-thickness: 1px !important;
  }

  .correct {
    margin-block: -6px;
  }

  .gauge {
    display: block;
    height: 3px;
    margin-top: 3px;
    background: linear-gradient(to right, var(--fill, var(--faint)) calc(var(--full) * 100%), var(--line) 0);
  }

  .due {
    --fill: var(--brass-bright);
  }

  .overdue {
    --fill: var(--danger);
  }
</style>
