import { port } from './facts'
import { sdk } from './sdk'

export const setInterfaces = sdk.setupInterfaces(async ({ effects }) => {
  const origin = await sdk.MultiHost.of(effects, 'web').bindPort(port, { protocol: 'http' })
  const page = (id: string, name: string, description: string, path: string) =>
    sdk.createInterface(effects, {
      id,
      name,
      description,
      path,
      type: 'ui',
      masked: false,
      schemeOverride: null,
      username: null,
      query: {},
    })
  return [
    await origin.export([
      page('games', 'Games', 'Where you and your guests play', ''),
      page('admin', 'Admin pages', 'Tables, players and backups', '/admin'),
    ]),
  ]
})
