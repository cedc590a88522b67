import { ArrowLeftRight, KeyRound, LogOut, Moon, Plus, Sun } from 'lucide-react'
import { useEffect, useState } from 'react'
import { keepTabIn, openOrg } from '../../api/organization.ts'
import { lacks } from '../../api/rights.ts'
import { signOut, useSession } from '../../api/session.ts'
import { type Command, useCommands } from '../../ui/commands.ts'
import { Menu, MenuItem, MenuSeparator, toastError } from '../../ui/index.ts'
import { toggleTheme, useTheme } from '../../ui/theme.ts'
import { NewOrgDialog, PasswordDialog } from './account-dialogs.tsx'

type Action = Pick<Command, 'id' | 'title' | 'icon' | 'run'>

const item = ({ id, title, icon, run }: Action) => (
  <MenuItem key={id} icon={icon} onSelect={run}>
    {title}
  </MenuItem>
)

export function AccountMenu({ className }: { className: string }) {
  const { user, org, orgs, role, byProvider } = useSession()
  const [dialog, setDialog] = useState<'password' | 'org'>()
  const dark = useTheme() === 'dark'
  const ofOrgs: Action[] = orgs
    .filter(({ slug }) => slug !== org.slug)
    .map(({ slug, name }) => ({
      id: `org.${slug}`,
      title: `Switch to ${name}`,
      icon: ArrowLeftRight,
      run: () => openOrg(slug),
    }))
  // A provider's session holds for one organization, so it has no say over the account.
  if (!byProvider && !lacks('members:manage')) {
    ofOrgs.push({ id: 'new-org', title: 'New organization…', icon: Plus, run: () => setDialog('org') })
  }
  const ofAccount: Action[] = [
    { id: 'theme', title: `Switch to the ${dark ? 'light' : 'dark'} theme`, icon: dark ? Sun : Moon, run: toggleTheme },
    ...(byProvider
      ? []
      : [{ id: 'password', title: 'Change password…', icon: KeyRound, run: () => setDialog('password') }]),
    { id: 'sign-out', title: 'Sign out', icon: LogOut, run: () => signOut().catch(toastError) },
  ]
  useCommands([...ofOrgs, ...ofAccount].map((command) => ({ ...command, group: 'Studio' })))

  // So that a new tab whose address names no organization lands in this tab's organization.
  useEffect(() => {
    const keep = () => keepTabIn(org.slug)
    addEventListener('focus', keep)
    return () => removeEventListener('focus', keep)
  }, [org.slug])

  const trigger = (
    <button type="button" className={`${className} h-auto! min-h-8 py-1 text-left`}>
      <span
        aria-hidden
        className="-mx-0.75 grid size-5 shrink-0 place-items-center rounded-full bg-tint font-semibold text-[10px] text-accent uppercase"
      >
        {[...user.name][0]}
      </span>
      <span className="sr-only">Account: </span>
      <span className="min-w-0">
        <span className="block truncate">{user.name}</span>
        {orgs.length > 1 && <span className="block truncate text-soft text-xs">{org.name}</span>}
      </span>
    </button>
  )
  const close = () => setDialog(undefined)
  return (
    <>
      <Menu trigger={trigger} side="top" align="start">
        <div className="px-2 py-1.5">
          <p className="truncate font-medium">{org.name}</p>
          <p className="truncate text-soft text-xs">
            {user.email} · {role}
          </p>
        </div>
        {ofOrgs.map(item)}
        <MenuSeparator />
        {ofAccount.map(item)}
      </Menu>
      {dialog === 'password' && <PasswordDialog onClose={close} />}
      {dialog === 'org' && <NewOrgDialog onClose={close} />}
    </>
  )
}
