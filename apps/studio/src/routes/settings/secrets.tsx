import { createFileRoute } from '@tanstack/react-router'
import { SecretsPage } from '../../pages/secrets/secrets-page.tsx'

export const Route = createFileRoute('/settings/secrets')({ component: SecretsPage })
