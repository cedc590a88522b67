import { createRootRoute } from '@tanstack/react-router'
import { SessionGate } from '../app/auth/session-gate.tsx'
import { Layout } from '../app/layout.tsx'

export const Route = createRootRoute({
  component: () => (
    <SessionGate>
      <Layout />
    </SessionGate>
  ),
})
