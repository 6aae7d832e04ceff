import { app } from 'electron';
import { expect, test, vi } from 'vitest';
import { localPaper } from './locale';

vi.mock('electron', () => ({ app: { getLocaleCountryCode: vi.fn() } }));

test.each([
  ['US', 'letter'],
  ['CA', 'letter'],
  ['GB', 'a4'],
  ['', 'a4'],
])('the paper in %j is %s', (country, paper) => {
  app.getLocaleCountryCode.mockReturnValue(country);
  expect(localPaper()).toBe(paper);
});
