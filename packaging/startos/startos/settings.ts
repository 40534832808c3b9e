import { FileHelper, z } from '@start9labs/start-sdk'
import { sdk } from './sdk'

export const settings = FileHelper.json(
  { base: sdk.volumes.startos, subpath: 'settings.json' },
  z.object({ adminPassword: z.string() }),
)
