import { Link } from '@tanstack/react-router'
import { Menu, Search, X } from 'lucide-react'
import { useState } from 'react'
import { useApprovalCount } from '../pages/approvals/count.ts'
import { useRequestCount } from '../shared/deploy-requests/queries.ts'
import { Badge, cn, formatCount, Kbd, useIsPhone } from '../ui/index.ts'
import { Logo } from '../ui/logo.tsx'
import { AccountMenu } from './auth/account-menu.tsx'
import { MAIN_PAGES, type PAGES, SETTINGS_PAGES, whyClosed } from './pages.ts'

// On a tablet the bar shrinks to its icons, which clips the labels.
const ITEM =
  'relative flex h-8 shrink-0 items-center gap-2.5 overflow-clip whitespace-nowrap rounded-md px-2.5 text-body hover:bg-hover max-md:h-11'
const CURRENT = 'aria-[current=page]:bg-tint aria-[current=page]:font-semibold aria-[current=page]:text-accent'

/** The pages that a phone keeps in its bottom bar. */
const AT_HAND = MAIN_PAGES.filter(({ to }) => ['/agents', '/runs', '/approvals'].includes(to))
const BAR_ITEM = 'relative flex h-11 flex-1 flex-col items-center justify-center gap-0.5 rounded-md text-body text-xs'

function Count({ count, className }: { count: number; className: string }) {
  return (
    count > 0 && (
      <Badge tone="warn" className={className}>
        {formatCount(count)}
      </Badge>
    )
  )
}

const ApprovalCount = ({ className }: { className: string }) => (
  <Count count={useApprovalCount()} className={className} />
)
const RequestCount = ({ className }: { className: string }) => <Count count={useRequestCount()} className={className} />

const ON_ICON =
  'md:max-wide:absolute md:max-wide:top-0 md:max-wide:right-0 md:max-wide:px-1 md:max-wide:py-0 md:max-wide:text-[10px]'

function PageLink({ to, title, icon: Icon, onClick }: (typeof PAGES)[number] & { onClick(): void }) {
  return (
    <Link to={to} title={title} onClick={onClick} className={`${ITEM} ${CURRENT}`}>
      <Icon className="opacity-80" />
      <span className="grow">{title}</span>
      {to === '/approvals' && <ApprovalCount className={ON_ICON} />}
      {to === '/deploy-requests' && <RequestCount className={ON_ICON} />}
    </Link>
  )
}

function BottomBar({ open, onOpen }: { open: boolean; onOpen(open: boolean): void }) {
  return (
    <nav aria-label="Main pages" className="flex shrink-0 gap-1 border-t bg-panel p-1">
      {AT_HAND.map(({ to, title, icon: Icon }) => (
        <Link key={to} to={to} onClick={() => onOpen(false)} className={`${BAR_ITEM} ${CURRENT}`}>
          <Icon />
          {title}
          {to === '/approvals' && <ApprovalCount className="absolute top-0.5 left-1/2 ml-2.5 px-1.5 py-0" />}
        </Link>
      ))}
      <button type="button" aria-expanded={open} onClick={() => onOpen(!open)} className={BAR_ITEM}>
        {open ? <X /> : <Menu />}
        More
        <RequestCount className="absolute top-0.5 left-1/2 ml-2.5 px-1.5 py-0" />
      </button>
    </nav>
  )
}

/** On a phone it opens from the bottom bar, in place of the page. It stays mounted, since it offers commands. */
export function Sidebar({ onSearch }: { onSearch(): void }) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      {useIsPhone() && <BottomBar open={open} onOpen={setOpen} />}
      <nav
        aria-label="Main"
        data-open={open || undefined}
        className={cn(
          'peer flex flex-col gap-0.5 overflow-y-auto overflow-x-hidden bg-panel px-2.5 pb-3',
          'max-md:flex-1 max-md:not-data-open:hidden md:w-46 md:shrink-0 md:border-r md:max-wide:w-13.75',
        )}
      >
        <div className="flex h-12 shrink-0 items-center overflow-clip px-1.75">
          <Logo />
        </div>
        {MAIN_PAGES.map((page) => (
          <PageLink key={page.to} {...page} onClick={close} />
        ))}
        <p className="mt-3.5 mb-1 px-2.5 text-soft text-xs md:max-wide:invisible md:max-wide:h-0">Settings</p>
        {SETTINGS_PAGES.filter((page) => !whyClosed(page)).map((page) => (
          <PageLink key={page.to} {...page} onClick={close} />
        ))}
        <button
          type="button"
          onClick={() => {
            close()
            onSearch()
          }}
          className={`${ITEM} mt-auto`}
        >
          <Search className="opacity-80" />
          <span className="grow text-left">Search</span>
          <Kbd shortcut="mod+k" className="max-md:hidden" />
        </button>
        <AccountMenu className={ITEM} />
      </nav>
    </>
  )
}
