import { IMPOSSIBLE, VersionGraph, VersionInfo } from '@start9labs/start-sdk'
import { repository, version } from './facts'

// Parlor migrates its own database when it starts, and refuses a newer one.
const current = VersionInfo.of({
  version,
  releaseNotes: { en_US: `See ${repository}/releases` },
  migrations: { up: async () => {}, down: IMPOSSIBLE },
})

export const versionGraph = VersionGraph.of({ current, other: [] })
