import { app } from 'electron';
import { expect, test, vi } from 'vitest';
import { localPaper, localSeparator } from './locale';

vi.mock('electron', () => ({ app: { getLocaleCountryCode: vi.fn(), getSystemLocale: vi.fn() } }));

test.each([
  ['US', 'letter'],
  ['CA', 'letter'],
  ['GB', 'a4'],
  ['', 'a4'],
])('the paper in %j is %s', (country, paper) => {
  app.getLocaleCountryCode.mockReturnValue(country);
  expect(localPaper()).toBe(paper);
});

test.each([
  [',', ['en-US', 'en-GB', 'es-MX', 'ja-JP', 'zh-Hans-CN', 'C', '']],
  [';', ['de-DE', 'fr-FR', 'pt-BR', 'cs', 'de-CH', 'de-DE@euro']],
])('Excel splits at %j in %j', (separator, regions) => {
  for (const region of regions) {
    app.getSystemLocale.mockReturnValue(region);
    expect(localSeparator(), region).toBe(separator);
  }
});
