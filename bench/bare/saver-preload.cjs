// eslint-disable-next-line @typescript-eslint/no-require-imports -- A sandboxed preload is CommonJS.
const { ipcRenderer } = require('electron');

addEventListener('keydown', async (event) => {
  event.preventDefault();
  await ipcRenderer.invoke('save', event.key);
  document.querySelector('p').textContent += event.key;
});
