import { createFileRoute } from '@tanstack/react-router'
import { AgentLayout } from '../../../pages/agents/agent-layout.tsx'

export const Route = createFileRoute('/agents/$slug')({ component: AgentLayout })
