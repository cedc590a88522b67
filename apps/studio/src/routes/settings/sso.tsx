import { createFileRoute } from '@tanstack/react-router'
import { SsoPage } from '../../pages/sso/sso-page.tsx'

export const Route = createFileRoute('/settings/sso')({ component: SsoPage })
