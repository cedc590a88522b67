import { createFileRoute } from '@tanstack/react-router'
import { ApiPage } from '../../../pages/agents/api-page.tsx'

export const Route = createFileRoute('/agents/$slug/api')({ component: ApiPage })
