import {
  Activity,
  Archive,
  BookOpen,
  Bot,
  ChartColumn,
  KeyRound,
  Lock,
  LogIn,
  Network,
  Plug,
  Rocket,
  ScrollText,
  Sparkles,
  UserCheck,
  Users,
  Variable,
  Webhook,
} from 'lucide-react'
import { lacks } from '../api/rights.ts'

export const MAIN_PAGES = [
  { to: '/agents', title: 'Agents', icon: Bot },
  { to: '/map', title: 'Map', icon: Network },
  { to: '/runs', title: 'Runs', icon: Activity },
  { to: '/usage', title: 'Usage', icon: ChartColumn },
  { to: '/approvals', title: 'Approvals', icon: UserCheck },
  { to: '/deploy-requests', title: 'Reviews', icon: Rocket },
  { to: '/knowledge', title: 'Knowledge', icon: BookOpen },
] as const

export const SETTINGS_PAGES = [
  { to: '/settings/models', title: 'Models', icon: Sparkles },
  { to: '/settings/connections', title: 'Connections', icon: Plug, needs: 'connections:manage' },
  { to: '/settings/secrets', title: 'Secrets', icon: Lock },
  { to: '/settings/variables', title: 'Variables', icon: Variable },
  { to: '/settings/keys', title: 'API keys', icon: KeyRound, needs: 'keys:manage' },
  { to: '/settings/webhooks', title: 'Webhooks', icon: Webhook, needs: 'connections:manage' },
  { to: '/settings/members', title: 'Members', icon: Users },
  { to: '/settings/sso', title: 'Single sign-on', icon: LogIn, needs: 'members:manage' },
  { to: '/settings/audit', title: 'Audit log', icon: ScrollText, needs: 'audit:read' },
  { to: '/settings/retention', title: 'Retention', icon: Archive, needs: 'connections:manage' },
] as const

export const PAGES = [...MAIN_PAGES, ...SETTINGS_PAGES]

export const whyClosed = (page: (typeof PAGES)[number]) => 'needs' in page && lacks(page.needs)
