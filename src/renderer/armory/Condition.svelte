<script lang="ts">
  import type { GunDetail } from '../../shared/contract/guns';
  import { coin, count, number } from '../../shared/format';
  import { GRADE } from '../../shared/labels';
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
  let correcting = $state(false);

  offer(() => [{ label: 'Correct this gun’s shots and wear…', run: () => (correcting = true) }]);
</script>

<dl class="stack" aria-label="Condition">
  {#if gun.wrecked || !engine}
    <div>
      {#if gun.wrecked}
        <dt class="caption">Next shot</dt>
        <dd class="serif chance danger">Wrecked</dd>
        <dd class="small faint">It will not fire again.</dd>
      {:else}
        <dt class="caption"><Word term="burst" text="Burst chance" /> <Source of={burst} /></dt>
        <dd class="row">
          <span class={['serif chance', { danger: service === 'overdue' }]}>
            <Explained label="Burst chance" text={burst.text} terms={burst.terms} />
          </span>
          {#if burst.overridden}
            <span class="badge brass">overruled</span>
          {:else if safeShots !== null}
            <span class="small faint hands">
              {detail.experienced ? 'experienced' : 'green'} hands,<br /><Word
                term="proven"
                text={gun.proven ? 'proven' : 'unproven'}
              /> gun
            </span>
          {/if}
        </dd>
        {#if misfire.terms?.length || misfire.overridden}
          <dd class="small">
            <Word term="misfire" text="Misfires:" />
            <Explained label="Misfire" text={misfire.text} terms={misfire.terms} />
            <Source of={misfire} />
            {#if misfire.overridden}<span class="badge brass">overruled</span>{/if}
          </dd>
        {/if}
      {/if}
    </div>
  {/if}

  <div>
    <dt class="caption row">
      <span class="grow">Shots: {number(gun.shots)}</span>
      <span class="correct">
        <IconButton icon="edit" label="Correct shots and wear" onclick={() => (correcting = true)} />
      </span>
    </dt>
    <dd>
      {engine ? 'Needs no service' : `${number(gun.shotsSinceService)} since service`}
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
    justify-content: space-between;
    gap: 6px;
    font-size: 15px;
  }

  .chance {
    font-size: 36px;
    font-weight: 600;
    line-height: 40px;
    white-space: nowrap;
  }

  .chance :global(button.opens) {
    text-decoration-thickness: 1px !important;
  }

  .hands {
    line-height: 1.2;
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
