import type { PaperJob } from '../../shared/paper';
import createWorker from './document-worker?nodeWorker';
import type { ExportJob } from './job';

type Document = PaperJob['document'];

/** Another thread reads the file and makes the document, while this one starts Chromium and the window that sets it. */
export function documentFor(job: ExportJob): Promise<Document> {
  return new Promise((resolve, reject) => {
    const hear = (message: string | Document): void =>
      typeof message === 'string' ? console.log(message) : resolve(message);
    createWorker({ workerData: job }).on('message', hear).on('error', reject);
  });
}
