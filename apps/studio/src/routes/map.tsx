import { createFileRoute } from '@tanstack/react-router'
import { textParam } from '../app/search-params.ts'
import { MapPage } from '../pages/map/map-page.tsx'

export const Route = createFileRoute('/map')({
  validateSearch: ({ agent }): { agent?: string } => ({ agent: textParam(agent) }),
  component: MapPage,
})
