import { createFileRoute } from '@tanstack/react-router'
import { TriggersPage } from '../../../pages/triggers/triggers-page.tsx'

export const Route = createFileRoute('/agents/$slug/triggers')({ component: TriggersPage })
