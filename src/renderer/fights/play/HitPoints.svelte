<script lang="ts">
  import { fraction, number } from '../../../shared/format';
  import { groupBy, sumOf } from '../../../shared/lists';
  import { readNumber } from '../../../shared/read-number';
  import { act } from '../../ui/client.svelte';
  import { dismiss, toast, type Toast } from '../../ui/toasts.svelte';
  import type { Choice } from './choice.svelte';
  import type { Entry } from './roster';

  /** Click, type the damage, and press Enter or leave the field. It goes to all who are chosen. */
  const { id, entry, chosen, choice }: { id: string; entry: Entry; chosen: Entry[]; choice: Choice } = $props();
  const { one, key, name } = $derived(entry);
  const { left, points } = $derived(entry.standing);
  const body = $derived(one.count > 1 && !entry.part);
  const [now, whole] = $derived(body ? [one.standing, one.count] : [left ?? 0, points ?? 0]);
  const text = $derived(
    body ? `${number(now)} of ${number(whole)} up` : points === null ? '—' : `${fraction(now)} of ${fraction(whole)}`,
  );
  const wounding = $derived(choice.wounding?.key === key ? choice.wounding : undefined);

  /** Several blows may be typed at once, as `4+5`. */
  const sumIn = (typed: string): number => sumOf(typed.trim().split(/(?=\+)/), (blow) => readNumber(blow));

  /** Those who were chosen as it was typed, since a press on another row chooses that one before the field is left. */
  let blow: { typed: string; at: Entry[]; crew: boolean } | undefined;
  let complaint: Toast | undefined;

  function harm(typed: number, at: Entry[], crew: boolean): Promise<void> {
    if (complaint) dismiss(complaint);
    if (points === null) return act('fights.edit', { id, combatantIds: [one.id], points: typed });
    const struck = groupBy(at, (each) => each.one.id);
    const member = Object.fromEntries([...struck].map(([id, rows]) => [id, rows.flatMap((row) => row.member ?? [])]));
    return act('fights.harm', { id, combatantId: [...struck.keys()], points: typed, member, crew });
  }

  function refused(): boolean {
    const typed = blow?.typed.trim();
    if (!typed || !Number.isNaN(sumIn(typed))) return false;
    complaint = toast(`Type a number, such as 7 or 4+5, not “${typed}”.`, 'danger');
    return true;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') blow = undefined;
    if (refused()) event.currentTarget.select();
    else event.currentTarget.blur();
  }

  function onblur({ currentTarget }: FocusEvent): void {
    // Turning to another window leaves half a number where it is.
    if (document.activeElement === currentTarget) return;
    if (blow?.typed.trim() && !refused()) void harm(sumIn(blow.typed), blow.at, blow.crew);
    blow = undefined;
    queueMicrotask(() => choice.wounding?.key === key && (choice.wounding = undefined));
  }
</script>

{#if wounding}
  {const asked = $derived(points === null ? 'Hit points' : wounding.crew ? 'To the crew' : 'Damage')}
  <input
    aria-label="{asked}: {chosen.length > 1 ? `${chosen.length} chosen` : name}"
    placeholder={chosen.length > 1 ? `To all ${chosen.length}` : asked}
    autocomplete="off"
    {onkeydown}
    oninput={({ currentTarget }) => (blow = { typed: currentTarget.value, at: chosen, crew: wounding.crew })}
    {onblur}
    {@attach (field) => field.focus()}
  />
{:else}
  <button
    class={['quiet', { down: !body && entry.standing.down }]}
    tabindex="-1"
    aria-label="Hit points of {name}: {text}"
    title={body
      ? `The first in line has ${left} of ${points}, and takes what you type`
      : 'Type damage, or a minus to heal'}
    style:--left="{whole ? (100 * Math.max(0, now)) / whole : 0}%"
    onclick={() => (choice.wounding = { key, crew: false })}
  >
    {text}
  </button>
{/if}

<style>
  button.quiet,
  input:not([type]) {
    width: 100%;
    min-width: 66px;
    min-height: 26px;
    padding: 0 4px;
    text-align: center;
  }

  button.quiet,
  button.quiet:hover:enabled {
    background: linear-gradient(to right, var(--brass-bright) var(--left), var(--line) 0) center bottom 1px / 58px 2px
      no-repeat;
    cursor: text;
  }

  button.quiet:hover:enabled {
    border-color: var(--edge);
  }

  /* It takes the button's place without widening the column. */
  input:not([type]) {
    contain: inline-size;
  }

  .down {
    color: var(--danger);
  }

  input::placeholder {
    font-size: 12px;
  }
</style>
