import { createFileRoute } from '@tanstack/react-router'
import { RevisionsPage } from '../../../pages/revisions/revisions-page.tsx'
import type { Version } from '../../../pages/revisions/versions.ts'

const versionOf = (value: unknown) =>
  value === 'draft' || (typeof value === 'number' && Number.isInteger(value) && value > 0) ? value : undefined

export const Route = createFileRoute('/agents/$slug/revisions')({
  validateSearch: ({ from, to }): { from?: Version; to?: Version } => ({ from: versionOf(from), to: versionOf(to) }),
  component: RevisionsPage,
})
