import { createFileRoute } from '@tanstack/react-router'
import { KnowledgePage } from '../pages/knowledge/knowledge-page.tsx'

export const Route = createFileRoute('/knowledge')({
  component: KnowledgePage,
  validateSearch: ({ collection }): { collection?: string } => ({
    collection: collection === undefined ? undefined : String(collection),
  }),
})
