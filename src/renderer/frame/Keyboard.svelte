<script lang="ts">
  import { worksAnywhere } from '../../shared/actions';
  import { offers, runAction, type Offer } from '../ui/actions.svelte';
  import { onEvent, withoutCalls } from '../ui/client.svelte';
  import { isTyping, matches } from '../ui/keys';

  const modal = (): boolean => document.querySelector('dialog[open]') !== null;

  /** A field that has been typed in since it was last committed. Undo belongs to its text, not to the campaign. */
  let dirty: EventTarget | null = null;
  const undoesText = (id: string | undefined): boolean =>
    (id === 'undo' || id === 'redo') && isTyping(dirty) && dirty === document.activeElement;

  function wanted(event: KeyboardEvent, { keys, id }: Offer): boolean {
    if (!keys || !matches(event, keys) || undoesText(id)) return false;
    if (worksAnywhere(id)) return true;
    if (modal()) return false;
    if (keys.includes('CmdOrCtrl')) return true;
    const { target } = event;
    const presses =
      (keys === 'Space' || keys === 'Enter') && target instanceof Element && target.matches('button, summary, input');
    return !isTyping(target) && !(target instanceof HTMLSelectElement) && !presses;
  }

  /** Leaving a field commits it, so that nothing typed is lost to a change of screen or to quitting. */
  function commitField(): void {
    if (isTyping(dirty) && dirty instanceof HTMLElement) dirty.blur();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const chosen = offers().findLast((offer) => wanted(event, offer));
    if (!chosen) return;
    event.preventDefault();
    if (event.repeat && !chosen.repeats) return;
    if (chosen.id && !worksAnywhere(chosen.id)) commitField();
    chosen.run();
  }

  onEvent('changed', ({ opened }) => opened && withoutCalls(commitField));

  onEvent('action', ({ id }) => {
    if (undoesText(id)) document.execCommand(id);
    else if (worksAnywhere(id)) runAction(id);
    else if (!modal()) {
      commitField();
      runAction(id);
    }
  });
</script>

<svelte:window
  onbeforeunload={commitField}
  {onkeydown}
  oninput={({ target }) => (dirty = target)}
  onchange={() => (dirty = null)}
/>
