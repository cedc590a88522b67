import { createFileRoute } from '@tanstack/react-router'
import { MemoryPage } from '../../../pages/memory/memory-page.tsx'

export const Route = createFileRoute('/agents/$slug/memory')({
  component: MemoryPage,
  validateSearch: ({ test }): { test?: boolean } => ({ test: test === undefined ? undefined : Boolean(test) }),
})
