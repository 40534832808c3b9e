import { sdk } from './sdk'
import { settings } from './settings'

const showPassword = sdk.Action.withoutInput(
  'show-admin-password',
  {
    name: 'Show the admin password',
    description: 'It opens the admin pages. Guests need none.',
    warning: null,
    allowedStatuses: 'any',
    group: null,
    visibility: 'enabled',
  },
  async () => ({
    version: '1',
    title: 'Admin password',
    message: null,
    result: {
      type: 'single',
      value: (await settings.read((saved) => saved.adminPassword).once()) ?? '',
      masked: true,
      copyable: true,
      qr: false,
    },
  }),
)

export const actions = sdk.Actions.of().addAction(showPassword)
