<script lang="ts">
  import { untrack } from 'svelte';
  import type { Working } from '../../../shared/model/log';
  import type { Decision } from '../../../shared/model/shot';
  import { call, query } from '../../ui/client.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import Workings from '../../ui/Workings.svelte';
  import Aloud from './Aloud.svelte';
  import { decisionFor, decisionsOf, type DecisionChoice } from './decisions';

  interface Props {
    entryId: string;
    /** One of these comes first, and stays there whatever a changed die does to it: one with typed dice, if any has. */
    gunIds?: string[];
    /** Starts in the first die, ready for a new face. */
    focused?: boolean;
  }

  /** One log entry opened into every die and modifier. The last action's can be changed. */
  const { entryId, gunIds = [], focused = false }: Props = $props();
  const entry = query('shots.workings', () => ({ entryId }));
  const guns = $derived(entry.value?.guns ?? []);
  const opensOn = new Set(untrack(() => gunIds));
  let picked = $state<string>();
  $effect.pre(() => {
    const dice = entry.value?.workings.flatMap(({ dice }) => dice) ?? [];
    const typedFor = dice.find(({ subject, typed }) => typed && opensOn.has(subject))?.subject;
    picked ??= typedFor ?? guns.find(({ id }) => opensOn.has(id))?.id;
  });
  let refusal = $state<string>();
  const gunId = $derived(guns.find(({ id }) => id === picked)?.id ?? guns[0]?.id ?? '');

  const isOwn = ({ dice }: Working): number => Number(dice[0]?.subject === gunId);

  async function amend(dice: Record<string, number>): Promise<void> {
    const result = await call('history.amend', { dice });
    refusal = result.ok ? undefined : result.error.message;
  }

  async function overrule(choice: DecisionChoice): Promise<void> {
    const made = decisionFor(choice);
    // A shot that is made a hit or a miss after the fact must have left the barrel.
    const decided: Decision = made.aim ? { ...made, firing: 'safe' } : made;
    const result = await call('shots.overrule', { gunId, entryId, decision: decided });
    refusal = result.ok ? undefined : result.error.message;
  }
</script>

{#if entry.value}
  {const { text, secret, workings, amendable } = $derived(entry.value)}
  <div role="status"><Aloud {text} {secret} /></div>
  {#if amendable && guns.length}
    <div class="row wrap" style:--gap="4px" role="group" aria-label="Overrule">
      <span class="caption">Overrule</span>
      {#if guns.length > 1}
        <span class="gun">
          <SelectField
            label="Gun to overrule"
            bare
            options={guns.map(({ id, name }) => ({ value: id, label: name }))}
            value={gunId}
            oncommit={(id) => (picked = id)}
          />
        </span>
      {/if}
      {#each Object.entries(decisionsOf(guns.find(({ id }) => id === gunId)?.form)) as [choice, label] (choice)}
        <button type="button" class="small" onclick={() => overrule(choice as DecisionChoice)}>{label}</button>
      {/each}
    </div>
  {/if}
  {#if refusal}<p class="callout danger" role="alert">{refusal}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (dice that cannot be changed must still scroll by keyboard) -->
  <div
    role="group"
    aria-label="Workings"
    tabindex={amendable ? undefined : 0}
    {@attach (list) => void (focused && list.querySelector('input')?.focus())}
  >
    <Workings workings={workings.toSorted((a, b) => isOwn(b) - isOwn(a))} onamend={amendable ? amend : undefined} />
  </div>
{:else if entry.error}
  <p class="faint">That shot has been taken back.</p>
{/if}

<style>
  .gun {
    width: 170px;
  }

  .caption {
    margin-right: 4px;
  }
</style>
