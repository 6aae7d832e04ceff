import { readCampaign } from '../campaign-read';

/** Why these bytes would not open as a campaign, or null if they would. */
export function verdictOn({ buffer, byteOffset, length }: Uint8Array): string | null {
  try {
    readCampaign(Buffer.from(buffer, byteOffset, length), 'backup.linstock');
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}
