import { createFileRoute } from '@tanstack/react-router'
import { RunsPage } from '../../pages/runs/runs-page.tsx'

export const Route = createFileRoute('/runs/')({ component: RunsPage })
