import { createFileRoute } from '@tanstack/react-router'
import { ConnectionsPage } from '../../pages/connections/connections-page.tsx'

export const Route = createFileRoute('/settings/connections')({ component: ConnectionsPage })
