import { createFileRoute } from '@tanstack/react-router'
import { AgentRunsPage } from '../../../pages/runs/runs-page.tsx'

export const Route = createFileRoute('/agents/$slug/runs')({ component: AgentRunsPage })
