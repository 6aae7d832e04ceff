const [LEAST, STEP] = [0.3, 0.94];

/** Shrinks an element's lettering, through `--fit`, until all of it is in its box. No one can scroll a television. */
export function fitted(box: HTMLElement): () => void {
  const fit = (): void => {
    for (let size = 1; size > LEAST; size *= STEP) {
      box.style.setProperty('--fit', String(size));
      if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
    }
  };
  // An observer is also called once at the start. It watches the parent, whose size the lettering does not change.
  const sizes = new ResizeObserver(fit);
  sizes.observe(box.parentElement ?? box);
  // A change of words is fitted in the same way, once a frame.
  const words = new MutationObserver(() => {
    sizes.disconnect();
    sizes.observe(box.parentElement ?? box);
  });
  words.observe(box, { subtree: true, childList: true, characterData: true });
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    sizes.disconnect();
    words.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}
