import { createFileRoute } from '@tanstack/react-router'
import { MembersPage } from '../../pages/team/members-page.tsx'

export const Route = createFileRoute('/settings/members')({ component: MembersPage })
