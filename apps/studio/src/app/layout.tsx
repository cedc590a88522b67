import { Outlet, useLocation, useNavigate } from '@tanstack/react-router'
import { Lock, Search } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Toaster } from 'sonner'
import { AgentCommands } from '../pages/agents/agent-commands.tsx'
import { BudgetBanner } from '../pages/usage/budget-banner.tsx'
import { runShortcut, useCommands } from '../ui/commands.ts'
import { EmptyState, Page } from '../ui/index.ts'
import { useTheme } from '../ui/theme.ts'
import { PAGES, whyClosed } from './pages.ts'
import { Palette } from './palette.tsx'
import { Sidebar } from './sidebar.tsx'

function OpenPage() {
  const page = useLocation({ select: ({ pathname }) => PAGES.find(({ to }) => to === pathname) })
  const reason = page && whyClosed(page)
  if (!reason) return <Outlet />
  return (
    <Page title={page.title}>
      <EmptyState icon={Lock} title="This page is closed to you">
        {reason}
      </EmptyState>
    </Page>
  )
}

export function Layout() {
  const [searching, setSearching] = useState(false)
  const navigate = useNavigate()
  const theme = useTheme()

  useEffect(() => {
    addEventListener('keydown', runShortcut)
    return () => removeEventListener('keydown', runShortcut)
  }, [])

  useCommands([
    ...PAGES.filter((page) => !whyClosed(page)).map(({ to, title, icon }) => ({
      id: to,
      title,
      icon,
      group: 'Go to',
      run: () => navigate({ to }),
    })),
    {
      id: 'palette',
      title: 'Command palette',
      group: 'Studio',
      icon: Search,
      shortcut: 'mod+k',
      inFields: true,
      run: () => setSearching(true),
    },
  ])

  return (
    <div className="flex h-dvh max-md:flex-col-reverse">
      <Sidebar onSearch={() => setSearching(true)} />
      <main className="flex min-h-0 min-w-0 flex-1 flex-col max-md:peer-data-open:hidden">
        <BudgetBanner />
        <OpenPage />
      </main>
      <AgentCommands />
      {searching && <Palette onClose={() => setSearching(false)} />}
      <Toaster
        theme={theme}
        position="bottom-center"
        mobileOffset={{ bottom: 64 }}
        toastOptions={{ className: 'border-line! bg-panel! font-sans text-ink! shadow-pop!' }}
      />
    </div>
  )
}
