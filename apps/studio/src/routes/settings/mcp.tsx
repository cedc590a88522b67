import { createFileRoute } from '@tanstack/react-router'
import { McpPage } from '../../pages/mcp/mcp-page.tsx'

export const Route = createFileRoute('/settings/mcp')({ component: McpPage })
