import { createFileRoute } from '@tanstack/react-router'
import { RetentionPage } from '../../pages/retention/retention-page.tsx'

export const Route = createFileRoute('/settings/retention')({ component: RetentionPage })
