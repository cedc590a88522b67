import { createFileRoute } from '@tanstack/react-router'
import { textParam } from '../../app/search-params.ts'
import { AgentsPage } from '../../pages/agents/agents-page.tsx'

export const Route = createFileRoute('/agents/')({
  validateSearch: ({ q, show }): { q?: string; show?: string } => ({ q: textParam(q), show: textParam(show) }),
  component: AgentsPage,
})
