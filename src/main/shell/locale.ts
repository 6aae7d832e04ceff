import { app } from 'electron';
import type { Desktop } from '../desktop';

const LETTER_COUNTRIES = new Set('US CA MX PR PH CL CO VE CR GT NI PA SV BZ DO'.split(' '));

/** Only known once the app is ready. */
export function localPaper(): Desktop['paper'] {
  return LETTER_COUNTRIES.has(app.getLocaleCountryCode()) ? 'letter' : 'a4';
}

/** Excel splits at semicolons where the region writes 1,5 or, as the Swiss do, 1’000. */
export function localSeparator(): Desktop['csvSeparator'] {
  // Linux may give `C`, or `de-DE@euro`, which are no language tags.
  const [region = 'en'] = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/.exec(app.getSystemLocale()) ?? [];
  return /,5$|['’]/.test(new Intl.NumberFormat(region).format(10_000.5)) ? ';' : ',';
}
