import { createFileRoute } from '@tanstack/react-router'
import { RunPage } from '../../pages/runs/run-page.tsx'

export const Route = createFileRoute('/runs/$runId')({ component: RunPage })
