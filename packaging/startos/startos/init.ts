import { utils } from '@start9labs/start-sdk'
import { actions } from './actions'
import { restoreInit } from './backups'
import { setInterfaces } from './interfaces'
import { sdk } from './sdk'
import { settings } from './settings'
import { versionGraph } from './versions'

const makePassword = sdk.setupOnInit(async (effects, kind) => {
  if (kind !== 'install') return
  await settings.write(effects, { adminPassword: utils.getDefaultString({ charset: 'a-z,A-Z,0-9', len: 24 }) })
})

export const init = sdk.setupInit(restoreInit, versionGraph, makePassword, setInterfaces, actions)
export const uninit = sdk.setupUninit(versionGraph)
