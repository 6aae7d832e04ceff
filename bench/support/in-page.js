/**
 * Runs in the page. Gives the time at which the first frame in which `test` holds reached the screen.
 * A speck of text joins that frame, since Element Timing tells when new text was presented.
 * @param {() => unknown} test
 * @returns {Promise<number>}
 */
export function paintedWhen(test) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The page never painted ${test}`)), 60_000);
    const speck = Object.assign(document.createElement('div'), { textContent: '.' });
    speck.setAttribute('elementtiming', 'speck');
    speck.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 1000; contain: content';
    const frames = new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ element }) => element === speck);
      if (!entry) return;
      clearTimeout(timer);
      frames.disconnect();
      speck.remove();
      resolve(entry.renderTime);
    });
    frames.observe({ type: 'element' });

    const check = () => {
      if (!test()) return;
      changes.disconnect();
      document.documentElement.append(speck);
    };
    const changes = new MutationObserver(check);
    changes.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    check();
  });
}
