import { createFileRoute } from '@tanstack/react-router'
import { ApprovalsPage } from '../pages/approvals/approvals-page.tsx'

export const Route = createFileRoute('/approvals')({ component: ApprovalsPage })
