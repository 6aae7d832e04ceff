<script lang="ts">
  import { rescaled } from '../../../shared/armor';
  import type { PartyMember } from '../../../shared/contract/people';
  import { capital, number } from '../../../shared/format';
  import { attackText } from '../../../shared/labels';
  import { query } from '../../ui/client.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import PartyDialog from './PartyDialog.svelte';
  import { plan } from './plan.svelte';

  interface Props {
    party: PartyMember[];
    comes: (member: PartyMember) => boolean;
    onedited: () => void;
  }

  const { party, comes, onedited }: Props = $props();
  const people = query('people.list', () => ({}), ['people']);
  const scale = query('people.armorScale', () => ({}), ['singles']);
  const others = $derived(people.value?.filter(({ id }) => !party.some((one) => one.id === id)) ?? []);
  let editing = $state(false);

  function health({ left, hitPoints, dead }: PartyMember): string {
    if (left === null || hitPoints === null) return 'No hit points';
    return dead ? 'Dead' : `${left < hitPoints ? `${number(left)} of ` : ''}${number(hitPoints)} hp`;
  }
</script>

<section aria-label="The party">
  <div class="row">
    <h2 class="ruled grow">The party</h2>
    {#if party.length && others.length}
      <div class="others">
        {#key others.length}
          <SelectField
            label="Bring someone else"
            bare
            value={'' as string}
            options={[
              { value: '', label: 'Bring someone else' },
              ...others.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            oncommit={(id) => id && (plan.comes[id] = true)}
          />
        {/key}
      </div>
    {/if}
    <button onclick={() => (editing = true)}>{party.length ? 'Edit the party…' : 'Enter the party…'}</button>
  </div>
  {#if party.length}
    <table>
      <tbody>
        {#each party as member (member.id)}
          {const { id, name, left, hitPoints, armorClass, held } = $derived(member)}
          <tr class={{ faint: !comes(member) }}>
            <th scope="row">
              <label class="row">
                <input type="checkbox" bind:checked={() => comes(member), (ticked) => (plan.comes[id] = ticked)} />
                <span class="serif name ellipsis">{name}</span>
              </label>
            </th>
            <td class="attack ellipsis">{capital(attackText(member))}</td>
            <td class={['health', { faint: hitPoints === null, danger: left !== null && left <= 0 }]}>
              {health(member)}
            </td>
            <td class="armor">AC {number(rescaled(armorClass, scale.value ?? 'descending'))}</td>
            <td class={['ellipsis', { faint: !held.length }]}>
              {held.map((gun) => gun.name + (gun.wrecked ? ' (wrecked)' : '')).join(', ') || 'No gun'}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="faint">Enter the player characters once. They keep their guns and their wounds from fight to fight.</p>
  {/if}
</section>

{#if editing && scale.value}
  <PartyDialog
    {party}
    {others}
    scale={scale.value}
    onclose={() => {
      editing = false;
      onedited();
    }}
  />
{/if}

<style>
  table {
    table-layout: fixed;
  }

  .others {
    width: 160px;
  }

  th {
    width: 24%;
  }

  input {
    flex: none;
    margin: 0;
  }

  .name {
    font-size: 16px;
  }

  .attack,
  .health {
    width: 104px;
  }

  .armor {
    width: 64px;
  }
</style>
