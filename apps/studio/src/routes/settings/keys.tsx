import { createFileRoute } from '@tanstack/react-router'
import { KeysPage } from '../../pages/keys/keys-page.tsx'

export const Route = createFileRoute('/settings/keys')({ component: KeysPage })
