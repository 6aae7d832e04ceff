const [LEAST, STEP] = [0.3, 0.9];

/** Shrinks an element's lettering, through `--fit`, until all of it is in its box. No one can scroll a television. */
export function fitted(content: unknown): (box: HTMLElement) => () => void {
  return (box) => {
    void content;
    const fit = (): void => {
      for (let size = 1; size > LEAST; size *= STEP) {
        box.style.setProperty('--fit', String(size));
        if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
      }
    };
    // An observer is also called once at the start. It watches the parent, whose size the lettering does not change.
    const sizes = new ResizeObserver(fit);
    sizes.observe(box.parentElement ?? box);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  };
}
