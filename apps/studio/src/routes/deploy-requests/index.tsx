import { createFileRoute } from '@tanstack/react-router'
import { RequestsPage } from '../../pages/deploy-requests/requests-page.tsx'

export const Route = createFileRoute('/deploy-requests/')({ component: RequestsPage })
