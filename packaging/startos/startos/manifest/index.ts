import { setupManifest } from '@start9labs/start-sdk'
import { description, image, repository, tagline } from '../facts'

export const manifest = setupManifest({
  id: 'parlor',
  title: 'Parlor',
  license: 'MIT',
  packageRepo: repository,
  upstreamRepo: repository,
  marketingUrl: repository,
  donationUrl: null,
  description: { short: { en_US: tagline }, long: { en_US: description } },
  volumes: ['main', 'startos'],
  images: { parlor: { source: { dockerTag: image }, arch: ['x86_64', 'aarch64'] } },
  dependencies: {},
})
