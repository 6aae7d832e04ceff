<script lang="ts">
  import { faceOf } from '../../shared/faces';
  import { capital, number } from '../../shared/format';
  import type { Die, Working } from '../../shared/model/log';
  import Terms from './Terms.svelte';

  interface Props {
    workings: Working[];
    /** Makes the faces editable. It is given the changed face under its die's name, as `history.amend` takes it. */
    onamend?: (dice: Record<string, number>) => unknown;
  }

  const { workings, onamend }: Props = $props();
  let refused = $state.raw<Die>();

  const purposeOf = (die: Die): string =>
    capital(
      die.purpose
        // A die keeps its name in stored logs, and in the calls that amend it.
        .replace('the foe', 'the enemy')
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replaceAll('-', ' ')
        .toLowerCase(),
    );
  const kindOf = (die: Die): string => `${purposeOf(die)} d${die.sides}`;

  function amend(die: Die, text: string): void {
    const face = faceOf(text, die.sides);
    refused = face ? undefined : die;
    if (face && face !== die.face) onamend?.({ [die.name]: face });
  }
</script>

<div class="stack workings">
  {#each workings as { title, totals, dice }, index (index)}
    <div class="stack working">
      {#if title}<p class="caption ruled">{title}</p>{/if}
      {#if dice.length}
        <div class="row wrap dice">
          {#each Map.groupBy(dice, kindOf) as [kind, faces] (kind)}
            <span class="row wrap faces">
              <span class="faint">{kind}</span>
              {#each faces as die, place (die.name)}
                {#if onamend}
                  <input
                    class={['face', { typed: die.typed }]}
                    inputmode="numeric"
                    aria-label="{title}: {kind}{faces.length > 1 ? `, die ${place + 1}` : ''}"
                    aria-invalid={refused?.name === die.name}
                    value={die.face}
                    onfocus={({ currentTarget }) => currentTarget.select()}
                    onchange={({ currentTarget }) => amend(die, currentTarget.value)}
                    onkeydown={(event) => {
                      if (event.key !== 'Enter') return;
                      // Enter changes the die, and must not submit a form around it.
                      event.preventDefault();
                      event.currentTarget.blur();
                      event.currentTarget.focus();
                    }}
                  />
                {:else}
                  <span class={['face', { typed: die.typed }]} title={die.typed ? 'Typed in' : undefined}>
                    {die.face}
                  </span>
                {/if}
              {/each}
            </span>
          {/each}
        </div>
        {#if refused && dice.some(({ name }) => name === refused?.name)}
          <p class="danger" role="alert">A d{refused.sides} shows 1 to {refused.sides}.</p>
        {/if}
      {/if}
      {#if totals.length}
        <div class="totals">
          {#each totals as { label, value, terms }, place (place)}
            <Terms {terms} {label} sum={number(value)} />
          {/each}
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .workings {
    gap: 12px;
    font: 13px / 1.35 var(--sans);
  }

  .working {
    gap: 6px;
  }

  .dice {
    gap: 4px 16px;
  }

  .faces {
    gap: 4px;
  }

  .faces .face {
    min-width: 22px;
    padding: 0 4px;
    border: 1px solid var(--edge);
    border-radius: 4px;
    background: var(--plate);
    font-weight: 600;
    text-align: center;
  }

  .faces input.face {
    width: 34px;
    min-height: 24px;
  }

  .faces .face.typed {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  .totals {
    columns: 290px;
    column-gap: 24px;
  }

  .totals > :global(table) {
    margin-bottom: 8px;
    break-inside: avoid;
  }
</style>
